package natives

import (
	"strings"

	"heaptest/internal/heap"
	"heaptest/internal/vm"
)

const bufferClass = "java.lang.StringBuffer"

// caching adds to a builder's native what a StringBuffer does with the text of its last toString: it keeps that until it changes.
func (b *builders) caching(class, method string, native vm.Native) vm.Native {
	name, _, _ := strings.Cut(method, "(")
	if native == nil || class == "java.lang.StringBuilder" || !b.Config.JDK.Library.BufferCachesString {
		return native
	}
	switch name {
	case "toString":
		return b.cachedString
	case "append", "appendPart", "insert", "replace", "delete", "deleteCharAt", "reverse", "setLength", "setCharAt":
		return func(t *vm.Thread) vm.Value {
			if b.cache != nil && b.ClassOf(t.Ref(0)).Name == bufferClass && b.Get(t.Ref(0), b.cache) != 0 {
				b.Set(t.Ref(0), b.cache, 0)
			}
			return native(t)
		}
	}
	return native
}

// cachedString keeps the String where those are compact, and else its array.
func (b *builders) cachedString(t *vm.Thread) vm.Value {
	if b.cache == nil {
		b.cache = b.Class(bufferClass).Field("toStringCache")
	}
	if b.Get(t.Ref(0), b.cache) == 0 {
		s := b.toString(t)
		kept := s
		if b.coder == nil {
			kept = b.Get(heap.Ref(s), b.value)
		}
		b.Set(t.Ref(0), b.cache, kept)
		return s
	}
	s := t.New(b.class)
	if b.coder == nil {
		b.Set(s, b.value, b.Get(t.Ref(0), b.cache))
	} else {
		b.share(s, heap.Ref(b.Get(t.Ref(0), b.cache)))
	}
	return vm.Ref(s)
}
