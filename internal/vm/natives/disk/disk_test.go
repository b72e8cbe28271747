package disk

import (
	"errors"
	"testing"
)

func create(t *testing.T, d *Disk, path string, isDirectory bool) ID {
	t.Helper()
	id, err := d.Create(path, isDirectory, 0)
	if id < 0 || err != nil {
		t.Fatalf("%s: %d, %v", path, id, err)
	}
	return id
}

func TestOnlyWhatWasNeverMadeIsMissed(t *testing.T) {
	var d Disk
	d.Find("later.txt")
	create(t, &d, "later.txt", false)
	d.Remove("later.txt")
	d.Find("later.txt")
	create(t, &d, "own", true)
	d.Find("own/none")
	if got := d.Missed(); got != "" {
		t.Errorf("missed %q", got)
	}
	d.Find("data/input.txt")
	if got := d.Missed(); got != "data/input.txt" {
		t.Errorf("missed %q", got)
	}
}

func TestRoomComesBackWhenARemovedFileIsClosed(t *testing.T) {
	var d Disk
	create(t, &d, "own", true)
	first, second := create(t, &d, "own/a", false), create(t, &d, "own/b", false)
	if err := d.Resize(d.File(first), 4096); err != nil {
		t.Fatal(err)
	}
	d.used = Capacity
	d.Open(first)
	d.Remove("own/a")
	if err := d.Resize(d.File(second), 4096); !errors.Is(err, ErrFull) {
		t.Errorf("while it is open: %v", err)
	}
	d.Close(first)
	if err := d.Resize(d.File(second), 4096); err != nil {
		t.Errorf("once it is closed: %v", err)
	}
}

func TestADirectoryCannotMoveIntoItself(t *testing.T) {
	var d Disk
	outer := create(t, &d, "a", true)
	create(t, &d, "a/b", true)
	if got := d.Rename("a", "a/b/c"); got != Invalid || d.Find("/../a/b/..") != outer {
		t.Errorf("got %d", got)
	}
}
