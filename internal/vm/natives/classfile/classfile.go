// Package classfile reads as much of a class file as defining the class needs: its names,
// and how much it holds. Its code is never run, but for a constructor that does nothing.
package classfile

import (
	"bytes"
	"encoding/binary"
	"fmt"
)

// File is the outline of a class file. Names are spelled as there, with slashes.
type File struct {
	Major, Minor int
	Flags        int
	Name, Super  string
	Interfaces   int
	// Constants counts the slots of the constant pool, and References those that name a field or a method.
	Constants, References int
	Fields                int
	Methods               []Method
}

// Method is the outline of a method.
type Method struct {
	Flags     int
	Name      string
	CodeBytes int
	// Default says that it is a public constructor without parameters that only calls Object's.
	Default bool
}

// FormatError is the message of a ClassFormatError. It has a %s for the class's name, if the message gives that.
type FormatError string

func (e FormatError) Error() string { return string(e) }

const truncated FormatError = "Truncated class file"

// The tags of constants.
const (
	tagText, tagLong, tagDouble, tagClass = 1, 5, 6, 7
	tagField, tagMethod, tagInterface     = 9, 10, 11
	tagNameAndType                        = 12
)

// constantBytes is the length of each kind of constant but a text, by its tag; 0 where there is none.
var constantBytes = [...]int{3: 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 15: 3, 2, 4, 4, 2, 2}

type constant struct {
	tag  int
	body []byte
}

type reader struct {
	rest []byte
	pool []constant
	err  error
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err, r.rest = err, nil
	}
}

func (r *reader) take(n int) []byte {
	if n < 0 || n > len(r.rest) {
		r.fail(truncated)
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) number(bytes int) (n int) {
	for _, b := range r.take(bytes) {
		n = n<<8 | int(b)
	}
	return n
}

// constant is the body of a constant, which must have a tag.
func (r *reader) constant(index, tag int) []byte {
	if index >= len(r.pool) || r.pool[index].tag != tag {
		r.fail(FormatError(fmt.Sprintf("Invalid constant pool index %d in class file %%s", index)))
		return make([]byte, 4)
	}
	return r.pool[index].body
}

func (r *reader) text(index int) string { return string(r.constant(index, tagText)) }
func indexAt(body []byte, at int) int   { return int(binary.BigEndian.Uint16(body[at:])) }

func (r *reader) className(index int) string { return r.text(indexAt(r.constant(index, tagClass), 0)) }

// Parse fails with a FormatError. The File then has what came before the fault.
func Parse(data []byte) (f File, err error) {
	const magic = 0xCAFEBABE
	r := &reader{rest: data}
	if found := uint32(r.number(4)); found != magic {
		r.fail(FormatError(fmt.Sprintf("Incompatible magic value %d in class file %%s", found)))
	}
	f.Minor, f.Major = r.number(2), r.number(2)
	f.Constants = r.number(2)
	f.References = r.readPool(f.Constants)
	f.Flags = r.number(2)
	f.Name, f.Super = r.className(r.number(2)), r.className(r.number(2))
	f.Interfaces = r.number(2)
	r.take(2 * f.Interfaces)
	f.Fields = r.number(2)
	for range f.Fields {
		r.take(6)
		r.attributes()
	}
	for count := r.number(2); len(f.Methods) < count && r.err == nil; {
		f.Methods = append(f.Methods, r.method())
	}
	r.attributes()
	if len(r.rest) > 0 {
		r.fail(FormatError("Extra bytes at the end of class file %s"))
	}
	return f, r.err
}

func (r *reader) readPool(count int) (references int) {
	r.pool = []constant{{}}
	for len(r.pool) < count && r.err == nil {
		switch tag := r.number(1); {
		case tag == tagText:
			r.pool = append(r.pool, constant{tag, r.take(r.number(2))})
		case tag >= len(constantBytes) || constantBytes[tag] == 0:
			r.fail(FormatError(fmt.Sprintf("Unknown constant tag %d in class file %%s", tag)))
		case tag == tagLong || tag == tagDouble:
			r.pool = append(r.pool, constant{tag, r.take(constantBytes[tag])}, constant{})
		default:
			r.pool = append(r.pool, constant{tag, r.take(constantBytes[tag])})
			if tag >= tagField && tag <= tagInterface {
				references++
			}
		}
	}
	if r.err != nil {
		r.pool = nil
	}
	return references
}

// attributes passes over a list of them, and gives the instructions if one is Code.
func (r *reader) attributes() (code []byte) {
	for count := r.number(2); count > 0 && r.err == nil; count-- {
		name, body := r.text(r.number(2)), reader{rest: r.take(r.number(4))}
		if name == "Code" {
			body.take(4) // the depth of the stack, and the number of locals
			code = body.take(body.number(4))
			if body.err != nil {
				r.fail(body.err)
			}
		}
	}
	return code
}

func (r *reader) method() Method {
	const public, loadThis, invokeSpecial, returnVoid = 1, 42, 183, 177
	m := Method{Flags: r.number(2), Name: r.text(r.number(2))}
	descriptor, code := r.text(r.number(2)), r.attributes()
	m.CodeBytes = len(code)
	if m.Name == "<init>" && descriptor == "()V" && m.Flags == public && len(code) == 5 && bytes.HasPrefix(code, []byte{loadThis, invokeSpecial}) && code[4] == returnVoid {
		called := r.constant(indexAt(code, 2), tagMethod)
		member := r.constant(indexAt(called, 2), tagNameAndType)
		m.Default = r.className(indexAt(called, 0)) == "java/lang/Object" && r.text(indexAt(member, 0)) == m.Name && r.text(indexAt(member, 2)) == descriptor
	}
	return m
}
