package layout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"escapebot/render"
)

// Cell is one kind of cell.
type Cell struct {
	Symbol Symbol
	Role   CellRole
	// Tiles has the one that draws it, and then any others that a first frame may show in its place.
	Tiles  []*render.Tile
	Once   bool // a board has exactly one
	Weight int  // how common it is on a random board; 0 counts as 1
}

// CellRole is what a kind of cell does to a route, for those who make boards without knowing the rules.
type CellRole uint8

// The roles.
const (
	IsOther CellRole = iota
	IsFloor          // it is in nobody's way
	IsWall           // it is the most in the way
)

// Plain declares a kind of cell that a board may have any number of.
func Plain(symbol Symbol, weight int, tiles ...*render.Tile) Cell {
	return Cell{Symbol: symbol, Tiles: tiles, Weight: weight}
}

// Floor is Plain for the cell that is in nobody's way.
func Floor(symbol Symbol, weight int, tiles ...*render.Tile) Cell {
	return Cell{Symbol: symbol, Role: IsFloor, Tiles: tiles, Weight: weight}
}

// Wall is Plain for the cell that is the most in the way.
func Wall(symbol Symbol, weight int, tiles ...*render.Tile) Cell {
	return Cell{Symbol: symbol, Role: IsWall, Tiles: tiles, Weight: weight}
}

// Piece declares a cell that a board has exactly one of.
func Piece(symbol Symbol, tiles ...*render.Tile) Cell {
	return Cell{Symbol: symbol, Tiles: tiles, Once: true}
}

// Legend lists the cells of a grid, the emptiest first. Buttons store indices into it.
type Legend struct {
	Cells  []Cell
	Spaced bool // the judge writes spaces between the cells
	// Any lets rows hold any symbol, packed or spaced. Cells then only says what is drawn at random.
	Any bool

	most         int // the highest number, where a legend that takes any symbol is held to numbers
	common, once []Symbol
	ascii        [unicode.MaxASCII + 1]int32 // by Symbol, its index plus 1
	others       map[Symbol]int32            // the same, for the symbols that are not ASCII
	meant        [256]Symbol                 // the cell that one typed byte stands for, or 0
	plain        [256]bool                   // whether one byte is a cell as it stands

	ignoresCase bool
}

// Packed is the legend of rows with one character a cell.
func Packed(cells ...Cell) *Legend { return newLegend(cells, false) }

// Spaced is the legend of rows with spaces between the cells.
func Spaced(cells ...Cell) *Legend { return newLegend(cells, true) }

// AnySymbols is the legend of rows that may hold anything. The cells, if any, are those that are drawn at random.
func AnySymbols(cells ...Cell) *Legend {
	l := newLegend(cells, false)
	l.Any = true
	for char := '!'; char <= '~'; char++ {
		l.plain[char] = true
	}
	return l
}

// Numbers is the legend of rows of numbers from 0 up, all alike in looks.
func Numbers(most int) *Legend {
	cells := make([]Cell, most+1)
	for n := range cells {
		cells[n].Symbol = Num(n)
	}
	return Spaced(cells...)
}

// Costs is Numbers for what it costs to enter each cell.
func Costs(most int) *Legend {
	l := Numbers(most)
	l.Cells[0].Role, l.Cells[most].Role = IsFloor, IsWall
	return l
}

func newLegend(cells []Cell, spaced bool) *Legend {
	l := &Legend{Cells: cells, Spaced: spaced, others: map[Symbol]int32{}}
	for i, cell := range cells {
		if cell.Symbol.isASCII() {
			l.ascii[cell.Symbol], l.meant[cell.Symbol] = int32(i+1), cell.Symbol
			l.plain[cell.Symbol] = true
		} else {
			l.others[cell.Symbol] = int32(i + 1)
		}
		if cell.Once {
			l.once = append(l.once, cell.Symbol)
		} else {
			l.common = append(l.common, cell.Symbol)
		}
	}
	return l
}

// IgnoringCase returns the legend that also reads each capital letter from its small one, and an O from a zero.
func (l *Legend) IgnoringCase() *Legend {
	folded := *l
	folded.ignoresCase = true
	for capital := 'A'; capital <= 'Z'; capital++ {
		small := unicode.ToLower(capital)
		folded.meant[small] = cmp.Or(l.meant[small], l.meant[capital])
	}
	folded.meant['0'] = cmp.Or(l.meant['0'], l.meant['O'])
	return &folded
}

func (s Symbol) isASCII() bool { return uint32(s) <= unicode.MaxASCII }

// Lettered reports whether the cells are letters and signs, not numbers.
func (l *Legend) Lettered() bool {
	if len(l.Cells) == 0 {
		return false
	}
	_, isNumber := l.Cells[0].Symbol.Number()
	return !isNumber
}

// Common lists the cells that are not pieces.
func (l *Legend) Common() []Symbol { return l.common }

// IsPiece reports whether a board has exactly one of a symbol.
func (l *Legend) IsPiece(symbol Symbol) bool { return slices.Contains(l.once, symbol) }

// WithRole returns the first cell that has a role, and whether there is one.
func (l *Legend) WithRole(role CellRole) (Symbol, bool) {
	i := slices.IndexFunc(l.Cells, func(cell Cell) bool { return cell.Role == role })
	if i < 0 {
		return 0, false
	}
	return l.Cells[i].Symbol, true
}

// Index returns where a cell stands in the legend, or -1.
func (l *Legend) Index(symbol Symbol) int {
	if symbol.isASCII() {
		return int(l.ascii[symbol]) - 1
	}
	return int(l.others[symbol]) - 1
}

// Count returns how many of a word's characters are read as cells.
func (l *Legend) Count(word string) (cells int) {
	for i := range len(word) {
		if l.meant[word[i]] != 0 {
			cells++
		}
	}
	return cells
}

// Meant returns a packed row with each character that stands for a cell as that cell.
func (l *Legend) Meant(row string) string {
	if !l.ignoresCase {
		return row
	}
	var meant []byte
	for i, typed := range []byte(row) {
		if !l.plain[typed] && l.meant[typed] != 0 {
			if meant == nil {
				meant = []byte(row)
			}
			meant[i] = byte(l.meant[typed])
		}
	}
	if meant == nil {
		return row
	}
	return string(meant)
}

func (l *Legend) String() string {
	const longest = 8
	if l.most > 0 {
		return fmt.Sprint("0–", l.most)
	}
	if len(l.Cells) > longest && l.countsUp() {
		return fmt.Sprint(l.Cells[0].Symbol, "–", l.Cells[len(l.Cells)-1].Symbol)
	}
	words := make([]string, len(l.Cells))
	for i, cell := range l.Cells {
		words[i] = cell.Symbol.String()
	}
	return strings.Join(words, " ")
}

// countsUp reports whether the cells are numbers that follow one another.
func (l *Legend) countsUp() bool {
	first := l.Cells[0].Symbol.Int()
	for i, cell := range l.Cells {
		if cell.Symbol != Num(first+i) {
			return false
		}
	}
	return true
}

// Scene draws a case with each cell's own tile, or as floor if it has none.
func (l *Legend) Scene(c Content) render.Scene {
	tiles := []*render.Tile{render.Floor} // by index plus 1
	for _, cell := range l.Cells {
		tiles = append(tiles, cmp.Or(cmp.Or(cell.Tiles...), render.Floor))
	}
	ground := make([]*render.Tile, len(c.Cells))
	for i, symbol := range c.Cells {
		ground[i] = tiles[l.Index(symbol)+1]
	}
	return render.Scene{Width: c.Cols, Ground: ground}
}
