package solver

// The reasons, for the tests that need the listed problems and so stand outside the package.
var (
	AnswerRight        = answerRight
	RouteRight         = routeRight
	RouteShortest      = routeShortest
	IsSolvable         = isSolvable
	NotSolvable        = notSolvable
	CountTooLow        = countTooLow
	CountTooHigh       = countTooHigh
	CostTooLow         = costTooLow
	CostTooHigh        = costTooHigh
	NotSolvableWithin  = notSolvableWithin
	GoesOnAfterWin     = goesOnAfterWin
	CountDisagrees     = countDisagrees
	LongerThanNeeded   = longerThanNeeded
	RouteOverLimit     = routeOverLimit
	CountRightRouteFor = countRightRouteFor
	WantEither         = wantEither
	WantCountOr        = wantCountOr
	StartsElsewhere    = startsElsewhere
	NoSuchMove         = noSuchMove
	CellDiffers        = cellDiffers
	OutputMissing      = outputMissing
	OutputExtra        = outputExtra
	OutputNotNumber    = outputNotNumber
	OutputNotRoute     = outputNotRoute
	OutputNotNumberOr  = outputNotNumberOr
	OutputNotNumbers   = outputNotNumbers
	OutputRowLength    = outputRowLength
	OutputNotLabelled  = outputNotLabelled
)
