package syntax

// Mode says how much of a file Parse reads.
type Mode uint8

// The modes.
const (
	Whole      Mode = iota
	SkipBodies      // the bodies of methods and initialisers stay empty until File.ParseBody
)

// Parse reads a compilation unit. It stops at the first mistake, and its error is then Diagnostics.
func Parse(source *Source, mode Mode) (*File, error) {
	return nil, Diagnostics{{Source: source, Category: NotSimulated, Message: "parsing"}}
}

// ParseBody fills in the body of a method or initialiser that SkipBodies left
// empty. It does nothing to any other block.
func (f *File) ParseBody(body *Block) error { return nil }
