package natives

import (
	"heaptest/internal/event"
	"heaptest/internal/vm"
	"heaptest/internal/vm/natives/disk"
)

// MissedFile is a path that a run looked for in vain, and that the user may well have; "" if there is none.
func MissedFile(machine *vm.VM) string { return vm.State[disk.Disk](machine).Missed() }

// files binds heaptest.Disk. A native's first argument is a path, or a file's number.
type files struct{ *disk.Disk }

func (f files) native(method string) vm.Native {
	id := func(found disk.ID) vm.Value { return vm.Int(int32(found)) }
	switch method {
	case "find":
		return func(t *vm.Thread) vm.Value { return id(f.Find(f.path(t, 0))) }
	case "create":
		return func(t *vm.Thread) vm.Value {
			made, err := f.Create(f.path(t, 0), t.Bool(1), wallMillis(t))
			refuseFull(t, err)
			return id(made)
		}
	case "remove":
		return func(t *vm.Thread) vm.Value { return id(f.Remove(f.path(t, 0))) }
	case "rename":
		return func(t *vm.Thread) vm.Value { return id(f.Rename(f.path(t, 0), f.path(t, 1))) }
	case "open":
		return procedure(func(t *vm.Thread) { f.Open(f.id(t)) })
	case "close":
		return procedure(func(t *vm.Thread) { f.Close(f.id(t)) })
	case "isDirectory":
		return func(t *vm.Thread) vm.Value { return vm.Bool(f.file(t).IsDirectory()) }
	case "length":
		return func(t *vm.Thread) vm.Value { return vm.Value(len(f.file(t).Bytes)) }
	case "created":
		return func(t *vm.Thread) vm.Value { return vm.Long(f.file(t).Created) }
	case "modified":
		return func(t *vm.Thread) vm.Value { return vm.Long(f.file(t).Modified) }
	case "setModified":
		return procedure(func(t *vm.Thread) { f.file(t).Modified = t.Long(1) })
	case "resize":
		return procedure(func(t *vm.Thread) { f.resize(t, t.Long(1)) })
	case "names":
		return spelling(f.names)
	case "readByte":
		return func(t *vm.Thread) vm.Value {
			if rest := f.rest(t); len(rest) > 0 {
				return vm.Value(rest[0])
			}
			return vm.Int(-1)
		}
	case "read":
		return func(t *vm.Thread) vm.Value {
			count := copy(t.Heap.Bytes(t.Ref(2))[t.Int(3):][:t.Int(4)], f.rest(t))
			t.Scan(count)
			return vm.Value(count)
		}
	case "writeByte":
		return procedure(func(t *vm.Thread) { f.room(t, 1)[0] = byte(t.Int(2)) })
	case "write":
		return procedure(func(t *vm.Thread) {
			room := f.room(t, int64(t.Int(4)))
			t.Scan(copy(room, t.Heap.Bytes(t.Ref(2))[t.Int(3):]))
		})
	}
	return nil
}

func wallMillis(t *vm.Thread) int64 { return event.Date(t.Now()).UnixMilli() }

func refuseFull(t *vm.Thread, err error) {
	if err != nil {
		t.Refuse(err.Error())
	}
}

func (f files) path(t *vm.Thread, arg int) string {
	path := t.GoString(t.Object(arg))
	t.CountSteps(lookUpSteps + int64(len(path)))
	if f.IsSystems(path) {
		t.Refuse("the host's own file " + path)
	}
	return path
}

func (f files) id(t *vm.Thread) disk.ID {
	id := disk.ID(t.Int(0))
	if f.File(id) == nil {
		t.Refuse("a file that another thread removes in the middle of a call")
	}
	return id
}

func (f files) file(t *vm.Thread) *disk.File { return f.File(f.id(t)) }

func (f files) names(t *vm.Thread) []string {
	if disk.IsShared(f.id(t)) {
		t.Refuse("listing a directory that the program did not make")
	}
	return f.file(t).Names()
}

// rest is a file from the position in the second argument.
func (f files) rest(t *vm.Thread) []byte {
	bytes := f.file(t).Bytes
	return bytes[min(uint64(t.Long(1)), uint64(len(bytes))):]
}

func (f files) resize(t *vm.Thread, size int64) {
	file := f.file(t)
	before := len(file.Bytes)
	refuseFull(t, f.Resize(file, size))
	t.Scan(max(0, len(file.Bytes)-before))
	file.Modified = wallMillis(t)
}

// room extends a file, if need be, to take so many bytes at the position in the second argument.
func (f files) room(t *vm.Thread, count int64) []byte {
	f.resize(t, max(int64(len(f.file(t).Bytes)), min(t.Long(1), disk.Capacity)+count))
	return f.rest(t)[:count]
}
