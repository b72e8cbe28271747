// Package disk is the simulated host's file system. It lies in memory, starts with
// an empty /tmp, and ends with the run. The working directory is the root.
package disk

import (
	"errors"
	"maps"
	"slices"
	"strings"
)

// ID is a file's or a directory's number. Below zero, it is one of the system's errors.
type ID int32

// The errors, numbered as the class library words them.
const (
	Missing ID = -1 - iota
	NotDirectory
	Exists
	NotEmpty
	IsDirectory
	Invalid
	NameTooLong
)

// Capacity is how much a run may keep in files.
const Capacity = 256 << 20

const (
	entrySize   = 512 // what each file counts besides its bytes
	longestName = 255
	longestPath = 4095
	root        = ID(0)
	temporary   = ID(1)
	mostMissed  = 16
)

// ErrFull is a write beyond Capacity.
var ErrFull = errors.New("more than 256 MB of files")

// systemDirectories are on every real host, so it would be wrong to call them missing.
var systemDirectories = strings.Fields("bin boot dev etc home lib media mnt opt proc root run sbin srv sys usr var Users jdk")

// File is a file or a directory.
type File struct {
	Bytes             []byte
	Created, Modified int64 // in milliseconds since 1970

	entries map[string]ID // nil unless it is a directory
	parent  ID
	holders int // its name, and those who have it open
}

// IsDirectory reports whether it holds names rather than bytes.
func (f *File) IsDirectory() bool { return f.entries != nil }

// Names lists a directory in order.
func (f *File) Names() []string { return slices.Sorted(maps.Keys(f.entries)) }

// Disk is empty as a zero value.
type Disk struct {
	files  map[ID]*File
	last   ID
	used   int64
	missed []miss
}

// miss is a name that was not found where a real host has files of its own.
type miss struct {
	directory  ID
	name, path string
}

// File is nil for one that has been removed and closed.
func (d *Disk) File(id ID) *File {
	if d.files == nil {
		d.last = temporary
		d.files = map[ID]*File{root: {entries: map[string]ID{"tmp": temporary}, holders: 1}, temporary: {entries: map[string]ID{}, holders: 1}}
	}
	return d.files[id]
}

// IsShared reports whether a directory would have other files on a real host.
func IsShared(id ID) bool { return id == root || id == temporary }

// IsSystems reports whether a path leads among a real host's own files.
func (d *Disk) IsSystems(path string) bool {
	first, _, _ := strings.Cut(strings.TrimLeft(path, "/"), "/")
	_, made := d.File(root).entries[first]
	return strings.HasPrefix(path, "/") && !made && slices.Contains(systemDirectories, first)
}

// Missed is the first path that the program looked for in a shared directory and never made; "" if there is none.
func (d *Disk) Missed() string {
	if len(d.missed) == 0 {
		return ""
	}
	return d.missed[0].path
}

// locate gives the directory of a path's last name, that name, and what it names.
func (d *Disk) locate(path string) (directory ID, name string, found ID) {
	if path == "" {
		return Missing, "", Missing
	}
	directory, found = Invalid, root
	for name = range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '/' }) {
		switch {
		case found < 0:
			return found, name, found
		case !d.File(found).IsDirectory():
			return NotDirectory, name, NotDirectory
		case len(name) > longestName || len(path) > longestPath:
			return NameTooLong, name, NameTooLong
		case name == ".":
			directory = Invalid
		case name == "..":
			directory, found = Invalid, d.File(found).parent
		default:
			directory, found = found, d.entry(found, name, path)
		}
	}
	return directory, name, found
}

func (d *Disk) entry(directory ID, name, path string) ID {
	id, known := d.File(directory).entries[name]
	if !known && IsShared(directory) && len(d.missed) < mostMissed {
		d.missed = append(d.missed, miss{directory, name, path})
	}
	if !known || id == Missing {
		return Missing
	}
	return id
}

// Find gives what a path names.
func (d *Disk) Find(path string) ID {
	_, _, found := d.locate(path)
	return found
}

// Create makes a file or a directory where there is none.
func (d *Disk) Create(path string, isDirectory bool, now int64) (ID, error) {
	directory, name, found := d.locate(path)
	switch {
	case found >= 0:
		return Exists, nil
	case directory < 0:
		return directory, nil
	case d.used+entrySize > Capacity:
		return 0, ErrFull
	}
	file := &File{Created: now, Modified: now, holders: 1}
	if isDirectory {
		file.entries = map[string]ID{}
	}
	d.last++
	d.used += entrySize
	d.files[d.last] = file
	d.link(directory, name, d.last)
	return d.last, nil
}

func (d *Disk) link(directory ID, name string, id ID) {
	d.File(directory).entries[name], d.File(id).parent = id, directory
	d.missed = slices.DeleteFunc(d.missed, func(m miss) bool { return m.directory == directory && m.name == name })
}

// unlink takes a name away. A shared directory remembers it, since the program knows why it is missing.
func (d *Disk) unlink(directory ID, name string) {
	if IsShared(directory) && d.used+entrySize <= Capacity/2 {
		d.used += entrySize
		d.File(directory).entries[name] = Missing
	} else {
		delete(d.File(directory).entries, name)
	}
}

// Remove takes away a file or an empty directory, and gives 0 if it did.
func (d *Disk) Remove(path string) ID {
	directory, name, found := d.locate(path)
	switch {
	case found < 0:
		return found
	case IsShared(found) || len(d.File(found).entries) > 0:
		return NotEmpty
	case directory < 0:
		return directory
	}
	d.unlink(directory, name)
	d.Close(found)
	return 0
}

// Rename moves a file or a directory, in place of another of its kind, and gives 0 if it did.
func (d *Disk) Rename(from, to string) ID {
	oldDirectory, oldName, moved := d.locate(from)
	directory, name, replaced := d.locate(to)
	switch {
	case moved < 0:
		return moved
	case moved == replaced:
		return 0
	case directory < 0:
		return directory
	case oldDirectory < 0 || IsShared(moved) || d.isWithin(directory, moved):
		return Invalid
	case replaced >= 0 && d.File(replaced).IsDirectory() && !d.File(moved).IsDirectory():
		return IsDirectory
	case replaced >= 0 && !d.File(replaced).IsDirectory() && d.File(moved).IsDirectory():
		return NotDirectory
	case replaced >= 0 && d.Remove(to) != 0:
		return NotEmpty
	}
	d.unlink(oldDirectory, oldName)
	d.link(directory, name, moved)
	return 0
}

func (d *Disk) isWithin(id, ancestor ID) bool {
	for id != ancestor && id != root {
		id = d.File(id).parent
	}
	return id == ancestor
}

// Open keeps a file's bytes until Close, even if it is removed.
func (d *Disk) Open(id ID) { d.File(id).holders++ }

// Close undoes Open.
func (d *Disk) Close(id ID) {
	file := d.File(id)
	if file.holders--; file.holders == 0 {
		d.used -= entrySize + int64(len(file.Bytes))
		delete(d.files, id)
	}
}

// Resize cuts a file short, or extends it with zeros.
func (d *Disk) Resize(file *File, size int64) error {
	growth := size - int64(len(file.Bytes))
	if size < 0 || growth > Capacity-d.used {
		return ErrFull
	}
	d.used += growth
	switch {
	case growth > 0:
		file.Bytes = append(file.Bytes, make([]byte, growth)...)
	case size < int64(cap(file.Bytes))/2: // or the host would keep what no longer counts
		file.Bytes = append([]byte(nil), file.Bytes[:size]...)
	default:
		file.Bytes = file.Bytes[:size]
	}
	return nil
}
