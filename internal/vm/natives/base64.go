package natives

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"slices"

	"heaptest/internal/vm"
)

func base64Alphabet(url bool) *base64.Encoding {
	if url {
		return base64.RawURLEncoding
	}
	return base64.RawStdEncoding
}

func toBase64(t *vm.Thread) vm.Value {
	alphabet := base64Alphabet(t.Bool(2))
	if t.Bool(3) {
		alphabet = alphabet.WithPadding(base64.StdPadding)
	}
	source, text, line := t.Heap.Bytes(t.Ref(0)), t.Heap.Bytes(t.Ref(1)), int(t.Int(4))
	t.Scan(2 * len(text))
	for ; line > 0 && len(source) > line/4*3; source = source[line/4*3:] {
		alphabet.Encode(text, source[:line/4*3])
		text = text[line+copy(text[line:], t.Heap.Bytes(t.Ref(5))):]
	}
	alphabet.Encode(text, source)
	return 0
}

func fromBase64(t *vm.Thread) vm.Value {
	text, marks := t.Heap.Bytes(t.Object(0)), "+/"
	t.Scan(4 * len(text))
	if t.Bool(1) {
		marks = "-_"
	}
	foreign := func(c byte) bool {
		return (c|0x20 < 'a' || c|0x20 > 'z') && (c < '0' || c > '9') && c != marks[0] && c != marks[1] && c != '='
	}
	if t.Bool(2) {
		text = slices.DeleteFunc(slices.Clone(text), foreign)
	} else if len(text) == 1 {
		t.Throw(argumentError, "Input byte[] should at least have 2 bytes for base64 bytes")
	}
	code, _, _ := bytes.Cut(text, []byte("="))
	padding := -len(code) & 3
	switch at, rest := slices.IndexFunc(code, foreign), text[len(code):]; {
	case at >= 0:
		t.Throw(argumentError, fmt.Sprintf("Illegal base64 character %x", int8(code[at])))
	case len(rest) > 0 && (padding == 0 || padding == 2 && !bytes.HasPrefix(rest, []byte("=="))):
		t.Throw(argumentError, "Input byte array has wrong 4-byte ending unit")
	case padding == 3:
		t.Throw(argumentError, "Last unit does not have enough valid bits")
	case len(rest) > padding:
		t.Throw(argumentError, fmt.Sprint("Input byte array has incorrect ending byte at ", len(code)+padding))
	}
	decoded, _ := base64Alphabet(t.Bool(1)).AppendDecode(nil, code) // it was checked
	return newBytes(t, decoded)
}
