package syntax

// Node is any part of the tree.
//
// Nodes that have a meaning carry an Info slot for the checker. The parser leaves
// it nil, and a later attribution of the same node may overwrite it.
type Node interface {
	Where() Span
}

// File is a compilation unit.
type File struct {
	Source  *Source
	Package string // dotted; empty for the unnamed package
	Imports []*Import
	Classes []*ClassDecl
	Newest  Feature // the first use of the latest syntax that it has
}

// Feature is a part of the language that came after Java 8.
type Feature struct {
	Release int    // that brought it
	What    string // as in "the program has ..."
}

// Import is an import declaration.
type Import struct {
	Span
	Name     string // dotted, without a final ".*"
	Static   bool
	OnDemand bool // ends in ".*"
	Module   bool // Name is a module's
}

// Modifiers is a set of modifiers. Those that java.lang.reflect.Modifier knows have its bits.
type Modifiers uint32

// The modifiers.
const (
	Public       Modifiers = 0x1
	Private      Modifiers = 0x2
	Protected    Modifiers = 0x4
	Static       Modifiers = 0x8
	Final        Modifiers = 0x10
	Synchronized Modifiers = 0x20
	Volatile     Modifiers = 0x40
	Transient    Modifiers = 0x80
	Native       Modifiers = 0x100
	Abstract     Modifiers = 0x400
	Strictfp     Modifiers = 0x800
	Default      Modifiers = 1 << 24
	Sealed       Modifiers = 1 << 25
	NonSealed    Modifiers = 1 << 26
)

// Annotation is the use of an annotation on a declaration. Its arguments are passed over; see File.ParseAnnotation.
type Annotation struct {
	Span
	Name string // dotted, as written
}

// Decl is what the declarations of classes, methods and variables share. Its
// Span's At is the name, except for a class, where it is the first modifier or keyword.
type Decl struct {
	Span
	Modifiers   Modifiers // as written
	Annotations []Annotation
	Name        string
	Info        any
}

// Member is a *VarDecl, *MethodDecl, *Initializer or *ClassDecl.
type Member interface {
	Node
	member()
}

// ClassKind is the keyword that declares a class.
type ClassKind uint8

// The kinds of class.
const (
	ClassKindClass ClassKind = iota
	ClassKindInterface
	ClassKindEnum
	ClassKindRecord
	ClassKindAnnotation
)

// ClassDecl declares a class of any kind. It is also a Member and a Stmt. The
// body of an anonymous class or an enum constant is a ClassDecl without a Name.
type ClassDecl struct {
	Decl
	Kind       ClassKind
	Implicit   bool // it is all of a compact source file, and has the file's name
	TypeParams []*TypeParam
	Extends    Expr   // the superclass, or nil
	Interfaces []Expr // what a class implements, or an interface extends
	Permits    []Expr
	Components []*VarDecl // of a record
	Constants  []*EnumConstant
	Members    []Member       // in source order
	Unread     []UnreadMethod // in an Outline, the methods that Members lacks
}

// TypeParam declares a type variable.
type TypeParam struct {
	Span
	Name   string
	Bounds []Expr
	Info   any
}

// EnumConstant declares a constant of an enum.
type EnumConstant struct {
	Decl
	Args []Expr
	Body *ClassDecl // or nil
}

// Unnamed is the Name of a variable that cannot be used.
const Unnamed = "_"

// VarDecl declares one field, local variable, parameter or record component. It
// is also a Member and a Stmt. "int a, b[];" gives two in a row, which share the
// node for "int".
type VarDecl struct {
	Decl
	Type    Expr // nil for "var" and for a lambda's untyped parameter; with any brackets after the name
	Varargs bool // "T... name"; Type is then T[]
	Init    Expr // or nil
}

// MethodDecl declares a method or a constructor.
type MethodDecl struct {
	Decl
	TypeParams []*TypeParam
	Result     Expr // nil for a constructor, whose Name is its class's
	Params     []*VarDecl
	Throws     []Expr
	Default    Pos    // where the default value of an annotation's element starts, or 0
	Compact    bool   // a record's compact constructor
	Body       *Block // nil if there is none; see File.ParseBody
}

// Initializer is a static or instance initialiser block.
type Initializer struct {
	Span
	Static bool
	Body   *Block // see File.ParseBody
}

func (*VarDecl) member()     {}
func (*MethodDecl) member()  {}
func (*Initializer) member() {}
func (*ClassDecl) member()   {}
