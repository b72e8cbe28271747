package page

import (
	"fmt"
	"sort"

	"heaptest/internal/event"
	"heaptest/internal/inspect"
	"heaptest/internal/jdk"
	"heaptest/internal/report/words"
)

// room is a box in which the page draws objects: a space, a region or a car.
type room struct {
	Role     string `json:"role"`
	Kind     string `json:"kind,omitempty"`   // "region" or "car"
	Number   int    `json:"number,omitempty"` // of a region, or of a car's train
	Used     int64  `json:"used"`
	Capacity int64  `json:"capacity"`
	// Scattered is set where what is in use does not lie together at the start.
	Scattered bool `json:"scattered,omitempty"`
	// Marked is set on an old region whose gaps are objects that a marking found dead.
	Marked bool `json:"marked,omitempty"`
	Chosen bool `json:"chosen,omitempty"` // to be emptied by this pause

	address uint64
}

// floor is a heap's rooms, and finds an object's place among them.
type floor struct {
	rooms []room
	// searched is the rooms in which the objects of each space may lie, by address.
	searched map[event.Role][]int
	// Objects come space by space, so the latest that was looked up is kept.
	latest   event.Role
	ofLatest []int
	// choose marks the rooms that a pause empties.
	choose func(*event.Collection)
}

// plan lays out the rooms of one kind of heap, and reports whether the heap is of that kind.
type plan func(f *floor, config *jdk.Config, usage event.Usage, divisions event.Divisions) bool

// plans are tried in turn. Each has a file, and the last suits any heap.
var plans = []plan{planRegions, planCars, planSpaces}

func newFloor(config *jdk.Config, usage event.Usage, divisions event.Divisions) *floor {
	f := &floor{searched: map[event.Role][]int{}, choose: func(*event.Collection) {}}
	for _, layOut := range plans {
		if layOut(f, config, usage, divisions) {
			break
		}
	}
	return f
}

func (f *floor) add(role event.Role, r room) {
	r.Role = words.SpaceLabel(role)
	f.searched[role] = append(f.searched[role], len(f.rooms))
	f.rooms = append(f.rooms, r)
}

// spot is a place in a room.
type spot struct {
	room   int
	offset int64
}

func (f *floor) locate(object *inspect.Object) spot {
	if space := object.Space(); space != f.latest || f.ofLatest == nil {
		f.latest, f.ofLatest = space, f.searched[space]
	}
	rooms := f.ofLatest
	if len(rooms) == 0 {
		panic(fmt.Sprintf("an object lies in %s, which the heap does not have", object.Space()))
	}
	at := rooms[max(0, sort.Search(len(rooms), func(i int) bool { return f.rooms[rooms[i]].address > object.Address })-1)]
	return spot{at, int64(object.Address - f.rooms[at].address)}
}
