package natives

import (
	"slices"
	"strings"

	"heaptest/internal/heap"
	"heaptest/internal/vm"
)

// openFields lists the library's fields that mean just what the JDK's do. Many others have its
// name and size but another use, so reflection must not show them.
func openFields(class string) string {
	switch strings.TrimPrefix(strings.TrimPrefix(class, "java.lang."), "java.util.") {
	case "String":
		return "value hash coder hashIsZero"
	case "AbstractStringBuilder":
		return "value count"
	case "Boolean", "Byte", "Short", "Character", "Integer", "Long", "Float", "Double", "ThreadLocal$ThreadLocalMap$Entry":
		return "value"
	case "Thread":
		return "target threadLocals inheritableThreadLocals"
	case "ThreadLocal$ThreadLocalMap":
		return "table size threshold"
	case "ClassLoader":
		return "parent"
	case "ref.Reference":
		return "referent"
	case "AbstractList":
		return "modCount"
	case "ArrayList":
		return "elementData size"
	case "Vector":
		return "elementData elementCount capacityIncrement"
	case "LinkedList":
		return "first last size"
	case "LinkedList$Node":
		return "item next prev"
	case "ArrayDeque":
		return "elements"
	case "PriorityQueue", "concurrent.PriorityBlockingQueue":
		return "queue size"
	case "HashMap", "WeakHashMap":
		return "table size threshold loadFactor modCount"
	case "Hashtable":
		return "table count threshold loadFactor"
	case "HashMap$Node", "Hashtable$Entry":
		return "hash key value next"
	case "HashSet":
		return "map"
	case "LinkedHashMap":
		return "head tail accessOrder"
	case "TreeMap":
		return "root size"
	case "TreeMap$Entry":
		return "key value left right parent color"
	case "EnumSet":
		return "universe elementType"
	case "concurrent.ConcurrentHashMap":
		return "table"
	case "concurrent.Phaser":
		return "state"
	case "concurrent.ArrayBlockingQueue":
		return "items count"
	}
	return ""
}

// libraryField is the one field of the library's that a program has asked for by name.
func (m *members) libraryField(t *vm.Thread, class *vm.Class) vm.Value {
	// Threads have changed since the JDKs that were open to all.
	i, opened := -1, slices.Contains(t.Config.Opened, class.Name[:max(strings.LastIndexByte(class.Name, '.'), 0)]) && class.Name != "java.lang.Thread"
	if t.Ref(1) == 0 && opened && class.Name == "java.lang.String" && !t.Config.JDK.Natives.OpenCollections {
		return m.stringFields(t, class)
	}
	if t.Ref(1) != 0 && (opened || t.Config.JDK.Natives.OpenCollections) {
		name := t.GoString(t.Ref(1))
		if slices.Contains(strings.Fields(openFields(class.Name)), name) {
			i = slices.IndexFunc(class.Layout, func(f *vm.Field) bool { return f.Name == name && f.Owner == class.Class })
		}
	}
	if i < 0 {
		t.Refuse("reflection on the fields of " + class.Name)
	}
	f := class.Layout[i]
	return objectArray(t, "java.lang.reflect.Field", 1, func(int) heap.Ref {
		return newMember(t, "Field", m.fields.number(f), f.Name, f.Flags, f.Owner, t.Program.FieldType(f.Field))
	})
}

// stringFields is all the fields of a String in their real order. Its constants are those of a class that stands in for them.
func (m *members) stringFields(t *vm.Thread, class *vm.Class) vm.Value {
	var fields []*vm.Field
	for name := range strings.FieldsSeq("value coder hash hashIsZero") {
		fields = append(fields, class.Field(name))
	}
	fields = append(fields, t.Class("java.lang.StringConstants").Statics...)
	return objectArray(t, "java.lang.reflect.Field", len(fields), func(i int) heap.Ref {
		f := fields[i]
		return newMember(t, "Field", m.fields.number(f), f.Name, f.Flags, class.Class, t.Program.FieldType(f.Field))
	})
}
