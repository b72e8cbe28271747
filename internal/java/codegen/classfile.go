package codegen

import (
	"strings"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

// No class file is written, but a JVM's class loader reads one into the heap. This file estimates what
// javac's would hold. The constant pool, which is most of it, is counted entry by entry, and the rest by averages.
const (
	emptyFile       = 95 // the header, and the names of the usual attributes
	fieldBytes      = 8
	methodBytes     = 38 // with an empty Code and LineNumberTable
	statementBytes  = 4  // its line
	branchBytes     = 14 // jumps and stack map frames
	expressionBytes = 1
	referenceBytes  = 2 // more, for an instruction that names a constant
	nestedBytes     = 20
	genericBytes    = 75  // a Signature
	iteratorBytes   = 120 // the methods that a loop calls
	concatBytes     = 50
	lambdaBytes     = 190
	lookupBytes     = 150 // what the bootstrap methods share
	bootstrapBytes  = 250
)

type classFile struct {
	*program
	bc.ClassFile
	pool map[any]bool
}

// ClassFile walks the source, since translating methods before they run would renumber their lambdas.
func (p *program) ClassFile(c *bc.Class) bc.ClassFile {
	f := &classFile{program: p, ClassFile: bc.ClassFile{Bytes: emptyFile}, pool: map[any]bool{}}
	origin := p.origins[c]
	if origin == nil {
		return f.ClassFile
	}
	f.text(c.File)
	f.name(c)
	if c.Super != nil {
		f.member(c.Super, types.ConstructorName, "()V")
	}
	for _, face := range c.Interfaces {
		f.name(face)
	}
	if outer := origin.symbol.Outer; outer != nil {
		f.nested(outer)
		f.text(c.SimpleName)
	}
	for _, field := range c.Fields {
		f.Bytes += fieldBytes
		f.text(field.Name, descriptorOf(p.FieldType(field)))
	}
	for _, m := range origin.symbol.AllMethods() {
		f.Bytes += methodBytes
		f.text(m.Name, f.descriptor(m))
	}
	if c.Init != nil {
		f.Bytes += methodBytes
		f.text(c.Init.Name)
	}
	syntax.WalkUnder(origin.symbol.Decl(), f.visit)
	return f.ClassFile
}

// entry adds a constant unless the pool has it, and reports whether it did.
func (f *classFile) entry(key any, bytes int) bool {
	if f.pool[key] {
		return false
	}
	f.pool[key] = true
	f.Bytes += bytes
	return true
}

func (f *classFile) text(texts ...string) {
	for _, text := range texts {
		f.entry(text, 3+len(text))
	}
}

func (f *classFile) name(c *bc.Class) {
	if f.entry(c, 3) && c.Flags&bc.Library != 0 && c.Elem == nil {
		f.Named = append(f.Named, c)
	}
	f.text(c.Name)
}

func (f *classFile) member(owner *bc.Class, name, descriptor string) {
	f.Bytes += referenceBytes
	f.name(owner)
	f.text(name, descriptor)
	f.entry([2]string{name, descriptor}, 5)
	f.entry([3]string{owner.Name, name, descriptor}, 5)
}

func (f *classFile) nested(k *types.Class) {
	f.Bytes += nestedBytes
	f.name(f.class(k).Class)
	f.text("InnerClasses", "NestMembers")
}

func (f *classFile) site(kind string, bytes int) {
	f.Bytes += bytes
	f.entry([1]string{"lookup"}, lookupBytes)
	f.entry([1]string{kind}, bootstrapBytes)
}

func (f *classFile) visit(n syntax.Node) bool {
	switch n := n.(type) {
	case *syntax.ClassDecl:
		f.nested(types.DeclaredClass(n))
		return false
	case *syntax.MethodDecl:
	case *syntax.VarDecl:
		if _, generic := n.Type.(*syntax.GenericType); generic && types.VarOf(&n.Decl).Kind == types.Field {
			f.Bytes += genericBytes
		}
		f.Bytes += statementBytes
	case *syntax.ForEach:
		f.Bytes += 2 * branchBytes
		if f.runtimeClass(types.TypeOf(n.X)).Elem == nil {
			f.entry([1]string{"iterator"}, iteratorBytes)
			f.name(f.Class("java.util.Iterator"))
		}
	case *syntax.If, *syntax.For, *syntax.While, *syntax.Do, *syntax.Case, *syntax.Catch:
		f.Bytes += branchBytes
		f.text("StackMapTable")
	case *syntax.Block:
	case syntax.Expr:
		return f.expression(n)
	default:
		f.Bytes += statementBytes
	}
	return true
}

func (f *classFile) expression(e syntax.Expr) bool {
	info, checked := e.Base().Info.(*types.Info)
	if !checked {
		return false
	}
	f.Bytes += expressionBytes
	switch value := info.Const.(type) {
	case nil:
	case []uint16:
		f.Bytes += 3 + len(value)
		return false
	case int64, float64:
		f.entry(value, 9)
		return false
	default:
		return false
	}
	if call := info.Call; call != nil {
		f.member(f.class(call.Method.Owner).Class, call.Method.Name, f.descriptor(call.Method))
	}
	if v := info.Var; v != nil && v.Kind == types.Field {
		f.member(f.class(v.Owner).Class, v.Name, descriptorOf(f.runtimeClass(v.Type())))
	}
	if info.Func != nil {
		f.site("lambda", lambdaBytes)
		f.name(f.runtimeClass(info.Type))
	}
	if sum, ok := e.(*syntax.Binary); ok && sum.Op == syntax.Add && kindOf(info.Type) == bc.Ref {
		if _, inner := sum.X.(*syntax.Binary); !inner {
			f.site("concat", concatBytes)
		}
	}
	return true
}

func (f *classFile) descriptor(m *types.Method) string {
	var text strings.Builder
	for _, param := range m.Signature().Params {
		text.WriteString(descriptorOf(f.runtimeClass(param)))
	}
	return "(" + text.String() + ")" + descriptorOf(f.runtimeClass(m.Signature().Result))
}

func descriptorOf(c *bc.Class) string {
	switch {
	case c.Kind != bc.Ref:
		return string(c.Kind.Letter())
	case c.Elem != nil:
		return c.Name
	}
	return "L" + c.Name + ";"
}
