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

	tokLParen
	tokRParen
	tokLBrace
	tokRBrace
	tokLBracket
	tokRBracket
	tokSemi
	tokComma
	tokDot
	tokEllipsis
	tokAt
	tokQuestion
	tokColon
	tokColons
	tokArrow
	tokCompound // an operator followed by "="
	tokIdent
	tokLiteral
	tokInteger // an integer literal, whose range depends on the sign before it
	tokEOF

	tokPrimitive // a primitive type's name, or void
	tokModifier  // a keyword that is nothing but a modifier
	tokReserved  // const and goto
	tokAssert
	tokBreak
	tokCase
	tokCatch
	tokClass
	tokContinue
	tokDefault
	tokDo
	tokElse
	tokEnum
	tokExtends
	tokFinally
	tokFor
	tokIf
	tokImplements
	tokImport
	tokInstanceof
	tokInterface
	tokNew
	tokPackage
	tokReturn
	tokSuper
	tokSwitch
	tokSynchronized
	tokThis
	tokThrow
	tokThrows
	tokTry
	tokWhile
)

var spellings = [...]string{
	"=", "||", "&&", "|", "^", "&", "==", "!=", "<", ">", "<=", ">=", "<<", ">>", ">>>", "+", "-", "*", "/", "%", "!", "~", "++", "--",
	"(", ")", "{", "}", "[", "]", ";", ",", ".", "...", "@", "?", ":", "::", "->",
	tokCase: "case", tokClass: "class", tokNew: "new", tokWhile: "while",
}

func (t Token) String() string { return spellings[t] }

// precedence is how tightly a binary operator binds; 0 for any other token.
func (t Token) precedence() int {
	switch t {
	case OrOr, AndAnd, Or, Xor, And:
		return int(t-OrOr) + 1
	case Eq, Ne:
		return 6
	case Lt, Gt, Le, Ge, tokInstanceof:
		return 7
	case Shl, Shr, Ushr:
		return 8
	case Add, Sub:
		return 9
	case Mul, Div, Rem:
		return 10
	}
	return 0
}

// classify tells keywords and the literals that are words from identifiers.
func classify(word string) (kind Token, value any) {
	switch word {
	case "true", "false":
		return tokLiteral, word == "true"
	case "null":
		return tokLiteral, nil
	case "const", "goto":
		return tokReserved, nil
	case "void":
		return tokPrimitive, Void
	case "boolean":
		return tokPrimitive, Boolean
	case "byte":
		return tokPrimitive, Byte
	case "char":
		return tokPrimitive, Char
	case "short":
		return tokPrimitive, Short
	case "int":
		return tokPrimitive, Int
	case "long":
		return tokPrimitive, Long
	case "float":
		return tokPrimitive, Float
	case "double":
		return tokPrimitive, Double
	case "abstract":
		return tokModifier, Abstract
	case "final":
		return tokModifier, Final
	case "native":
		return tokModifier, Native
	case "private":
		return tokModifier, Private
	case "protected":
		return tokModifier, Protected
	case "public":
		return tokModifier, Public
	case "static":
		return tokModifier, Static
	case "strictfp":
		return tokModifier, Strictfp
	case "transient":
		return tokModifier, Transient
	case "volatile":
		return tokModifier, Volatile
	case "assert":
		return tokAssert, nil
	case "break":
		return tokBreak, nil
	case "case":
		return tokCase, nil
	case "catch":
		return tokCatch, nil
	case "class":
		return tokClass, nil
	case "continue":
		return tokContinue, nil
	case "default":
		return tokDefault, nil
	case "do":
		return tokDo, nil
	case "else":
		return tokElse, nil
	case "enum":
		return tokEnum, nil
	case "extends":
		return tokExtends, nil
	case "finally":
		return tokFinally, nil
	case "for":
		return tokFor, nil
	case "if":
		return tokIf, nil
	case "implements":
		return tokImplements, nil
	case "import":
		return tokImport, nil
	case "instanceof":
		return tokInstanceof, nil
	case "interface":
		return tokInterface, nil
	case "new":
		return tokNew, nil
	case "package":
		return tokPackage, nil
	case "return":
		return tokReturn, nil
	case "super":
		return tokSuper, nil
	case "switch":
		return tokSwitch, nil
	case "synchronized":
		return tokSynchronized, nil
	case "this":
		return tokThis, nil
	case "throw":
		return tokThrow, nil
	case "throws":
		return tokThrows, nil
	case "try":
		return tokTry, nil
	case "while":
		return tokWhile, nil
	}
	return tokIdent, nil
}
