// Package metaspace keeps the accounts of the memory that describes classes: JDK
// 7's permanent generation, and from JDK 8 Metaspace with its class space.
//
// Nothing is stored here. A class is a number of bytes, charged to the arena of its
// loader, and those come back only when the loader dies and all its classes with it.
// Both kinds of store grow freely up to a threshold. Reaching it starts a collection,
// which may unload classes, and after which the threshold is set anew. When even a
// last collection that clears soft references leaves no room, the class is refused.
package metaspace

import (
	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// Store is the permanent generation, or Metaspace.
type Store interface {
	// Allocate charges an arena, calling for collections as it needs them. It fails with Full.
	Allocate(arena *Arena, size jdk.Metadata, collect func(event.Cause)) error
	// Try charges an arena if there is room without a collection.
	Try(arena *Arena, size jdk.Metadata)
	// Free takes back all that a dead loader's arena has.
	Free(arena *Arena)
	// Resize ends a collection that could unload classes.
	Resize()
	// Spaces is the state now.
	Spaces() []event.Space
}

// Full is a failed allocation; its text is the OutOfMemoryError's message.
type Full string

func (f Full) Error() string { return string(f) }

// Owner is the kind of loader that an arena belongs to, which decides the size of its chunks.
type Owner uint8

// The kinds of owner.
const (
	Loader    Owner = iota // the application's loader, or one that the program made
	Bootstrap              // the loader of the library
	Anonymous              // a generated class that has an arena to itself
)

// Arena is what one class loader has been charged.
type Arena struct {
	Owner Owner
	parts [2]holding
}

// holding is an arena's share of one space.
type holding struct {
	used, chunks int64   // in bytes
	count        int     // of the chunks
	pieces       []piece // where they lie, in an elastic Metaspace
}

// New makes a JDK's store, and the bootstrap loader's arena with what it holds before main.
func New(config *jdk.Config) (Store, *Arena) {
	boot, size := &Arena{Owner: Bootstrap}, config.MetadataCosts().Boot
	if config.JDK.PermanentGeneration {
		return newPermanent(config, size), boot
	}
	return newMetaspace(config, boot, size), boot
}
