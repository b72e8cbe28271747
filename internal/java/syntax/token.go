package syntax

// Token is a kind of token. The tree uses the operators.
type Token uint8

// The operators, then the tokens that only the parser sees.
const (
	Becomes Token = iota // =
	OrOr                 // ||
	AndAnd               // &&
	Or                   // |
	Xor                  // ^
	And                  // &
	Eq                   // ==
	Ne                   // !=
	Lt                   // <
	Gt                   // >
	Le                   // <=
	Ge                   // >=
	Shl                  // <<
	Shr                  // >>
	Ushr                 // >>>
	Add                  // +
	Sub                  // -
	Mul                  // *
	Div                  // /
	Rem                  // %
	Not                  // !
	Tilde                // ~
	Inc                  // ++
	Dec                  // --
)

var spellings = [...]string{
	"=", "||", "&&", "|", "^", "&", "==", "!=", "<", ">", "<=", ">=", "<<", ">>", ">>>", "+", "-", "*", "/", "%", "!", "~", "++", "--",
}

func (t Token) String() string { return spellings[t] }
