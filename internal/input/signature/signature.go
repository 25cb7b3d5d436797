// Package signature describes the function that a problem asks for, where a solution is not a whole program.
package signature

// Type is the type of an argument or of a returned value.
type Type uint8

// The comments give each type's name in Java, which tells the most of them apart.
const (
	Nothing    Type = iota // void: the answer is the first argument, as the function leaves it
	Int                    // int
	String                 // String
	Ints                   // int[]
	Strings                // String[]
	IntGrid                // int[][]
	CharGrid               // char[][], whose JSON has strings of one character
	StringGrid             // String[][]
	IntLists               // List<List<Integer>>
)

// Param is one parameter of a function.
type Param struct {
	Name string
	Type Type
}

// Function is what a solution must define. The problem's input is the arguments as
// JSON, with ", " between them, and its output is the returned value as JSON.
type Function struct {
	Name    string
	Params  []Param
	Returns Type

	// Method says that Python and C++ define the function in a class Solution, and get the common
	// imports for free, as on LeetCode. Java always has that class, and JavaScript never has.
	Method bool
}

// Programmers returns the function of a problem on Programmers, which is always called solution.
func Programmers(returns Type, params ...Param) *Function {
	return &Function{Name: "solution", Params: params, Returns: returns}
}

// LeetCode returns the function of a problem on LeetCode.
func LeetCode(name string, returns Type, params ...Param) *Function {
	return &Function{Name: name, Params: params, Returns: returns, Method: true}
}

// Named returns a parameter of this type.
func (t Type) Named(name string) Param { return Param{name, t} }

// InPlace reports whether the function changes its first argument and returns nothing.
func (f *Function) InPlace() bool { return f.Returns == Nothing }
