package page

import (
	"cmp"
	"slices"
	"strconv"

	"heaptest/internal/inspect"
	"heaptest/internal/report/words"
	"heaptest/internal/watch"
)

const (
	// mostBlocks is what a picture is coarsened to, as far as its rooms allow.
	mostBlocks = 900
	// finestCells is how many cells a room is divided into at first.
	finestCells = 128
	// drawingBytes bounds the tables that drawing a scene keeps for each object.
	drawingBytes = 32
)

// look is the heap at one moment: a snapshot, or a survey if it has too many objects to copy.
type look struct {
	*inspect.Snapshot
	*floor
	survey *survey
}

// newLook is nil at no depth. freeing says that a pause is about to begin.
func (r *Recorder) newLook(depth inspect.Depth, machine watch.Run, freeing bool) *look {
	switch depth {
	case inspect.NotAtAll:
		return nil
	case inspect.BySurvey:
		v := newSurvey(machine, r.sites, freeing)
		return &look{floor: v.floor, survey: v}
	}
	snapshot := r.allowance.Take(machine)
	snapshot.Borrow(drawingBytes * int64(len(snapshot.Objects)))
	return &look{Snapshot: snapshot, floor: newFloor(machine.Config(), machine.Usage(), machine.Divisions())}
}

func (l *look) depth() inspect.Depth {
	if l.survey != nil {
		return inspect.BySurvey
	}
	return inspect.BySnapshot
}

func (l *look) release() {
	if l.Snapshot != nil {
		l.Release()
	}
}

// scene is the objects at a step, and after it if that is a pause.
type scene struct {
	Before picture  `json:"before"`
	After  *picture `json:"after,omitempty"`
	Graph  graph    `json:"graph"`
	// Spared and Doomed explain the garbage that a pause moves, and the other objects that it frees.
	Spared string `json:"spared,omitempty"`
	Doomed string `json:"doomed,omitempty"`
}

type picture struct {
	Rooms  []room  `json:"rooms"`
	Blocks []block `json:"blocks"`
}

// The bits of an object's state.
const (
	garbage = 1 << iota // no root reaches it
	freed               // the step frees it
)

// block is one object, or small neighbours that are alike.
type block struct {
	spot
	likeness
	bytes, objects int64
}

type likeness struct {
	site, age, state int
	// from is where the first object lay before the step, if it has moved.
	from spot
}

// unmoved is the from of an object that is where it was.
var unmoved = spot{room: -1}

// MarshalJSON is compact, because blocks are most of a page.
func (b block) MarshalJSON() ([]byte, error) {
	text := append(make([]byte, 0, 64), '[')
	for _, n := range [...]int64{int64(b.room), b.offset, b.bytes, b.objects, int64(b.site), int64(b.age), int64(b.state), int64(b.from.room), b.from.offset} {
		text = append(strconv.AppendInt(text, n, 10), ',')
	}
	text[len(text)-1] = ']'
	return text, nil
}

// change is what a step does to the objects. after is nil if it does nothing.
type change struct {
	before, after *look
	became        []inspect.ID
	sites         *sites
}

// newScene takes looks of one depth.
func newScene(before, after *look, s *sites) scene {
	if before.survey != nil {
		result := before.survey.scene()
		if after != nil {
			result.After = &after.survey.picture
		}
		return result
	}
	c := change{before: before, after: after, sites: s}
	if after != nil {
		c.became = before.Follow(after.Snapshot)
	}
	s.credit(before.Snapshot)
	result := scene{Graph: c.graph()}
	result.Before = c.paint(before, func(id int) (int, spot) { return c.state(inspect.ID(id)), unmoved })
	if after == nil {
		return result
	}
	result.Spared, result.Doomed = c.spared(), c.doomed()
	was := slices.Repeat([]inspect.ID{inspect.None}, len(after.Objects))
	for id, now := range c.became {
		if now != inspect.None {
			was[now] = inspect.ID(id)
		}
	}
	result.After = new(c.paint(after, func(id int) (int, spot) {
		now := &after.Objects[id]
		if was[id] == inspect.None {
			return stateOf(now), unmoved
		}
		old := &before.Objects[was[id]]
		if !c.moves(old, now) {
			return stateOf(now), unmoved
		}
		return stateOf(now), before.locate(old)
	}))
	return result
}

// moves reports whether an object lies elsewhere after the step.
func (c *change) moves(was, now *inspect.Object) bool {
	return was.Space() != now.Space() || c.before.locate(was).offset != c.after.locate(now).offset || was.Ref != now.Ref && was.Address != now.Address
}

func stateOf(object *inspect.Object) int {
	if object.IsLive() {
		return 0
	}
	return garbage
}

func (c *change) state(id inspect.ID) int {
	switch object := &c.before.Objects[id]; {
	case c.after == nil || c.became[id] != inspect.None:
		return stateOf(object)
	case object.Internal(): // only their fate shows whether the JDK still held them
		return garbage | freed
	default:
		return stateOf(object) | freed
	}
}

// paint gathers the objects of a look into blocks.
func (c *change) paint(l *look, describe func(id int) (state int, from spot)) picture {
	p := newPainter(l.floor, c.sites)
	for id := range l.Objects {
		state, from := describe(id)
		p.add(&l.Objects[id], state, from)
	}
	return p.finish()
}

// painter makes a picture, one object at a time.
type painter struct {
	*floor
	sites  *sites
	packer *packer
}

func newPainter(f *floor, s *sites) *painter { return &painter{f, s, newPacker(f.rooms, finestCells)} }

func (p *painter) add(object *inspect.Object, state int, from spot) {
	b := block{p.locate(object), likeness{p.sites.of(object.Shape), youngAge(object), state, from}, object.Bytes, 1}
	p.sites.all[b.site].bytes += b.bytes
	for size := p.rooms[b.room].Capacity; b.bytes > size && p.rooms[b.room].Kind == "region"; b.room++ { // humongous
		piece := b
		piece.bytes, b.bytes, b.objects = size, b.bytes-size, 0
		p.packer.add(piece)
	}
	p.packer.add(b)
}

func (p *painter) finish() picture {
	for cells := int64(finestCells / 2); len(p.packer.blocks) > mostBlocks && cells >= 0; cells /= 2 {
		coarser := newPacker(p.rooms, max(cells, 1))
		for _, b := range p.packer.blocks {
			if cells == 0 {
				b.site, b.age, b.from = mixedSite, 0, unmoved
			}
			coarser.add(b)
		}
		p.packer = coarser
		if cells == 0 {
			break
		}
	}
	return picture{p.rooms, p.packer.layOut()}
}

// youngAge is an object's age where that still counts, and else 0.
func youngAge(object *inspect.Object) int {
	if object.Age > 0 && words.SpaceLabel(object.Space()) == "survivor" {
		return int(object.Age)
	}
	return 0
}

// packer merges the blocks that are alike and start in one cell of a room.
type packer struct {
	rooms  []room
	cells  int64
	blocks []block
	index  numbering[cell]
}

type cell struct {
	spot
	likeness
}

func newPacker(rooms []room, cells int64) *packer {
	return &packer{rooms: rooms, cells: cells, blocks: []block{}}
}

func (p *packer) add(b block) {
	r := &p.rooms[b.room]
	width := max(1, r.Capacity/p.cells)
	if r.Kind != "" { // these are drawn much smaller than a space
		width = min(width*16, r.Capacity)
	}
	key := cell{spot{b.room, b.offset / width}, b.likeness}
	key.from.offset = 0
	if b.objects == 1 && b.bytes >= width && p.cells > 1 {
		key.offset = -1 - b.offset // large enough to stand alone
	}
	at := p.index.of(key, b.site)
	if at == len(p.blocks) {
		p.blocks = append(p.blocks, b)
		return
	}
	merged := &p.blocks[at]
	merged.offset, merged.bytes, merged.objects = min(merged.offset, b.offset), merged.bytes+b.bytes, merged.objects+b.objects
}

// layOut puts the blocks of each cell one after another, within their room.
func (p *packer) layOut() []block {
	slices.SortStableFunc(p.blocks, func(a, b block) int { return cmp.Or(a.room-b.room, cmp.Compare(a.offset, b.offset)) })
	for i := 1; i < len(p.blocks); i++ {
		if b, before := &p.blocks[i], p.blocks[i-1]; b.room == before.room {
			b.offset = max(b.offset, before.offset+before.bytes)
		}
	}
	for i := len(p.blocks) - 1; i >= 0; i-- {
		b, end := &p.blocks[i], p.rooms[p.blocks[i].room].Capacity
		if i+1 < len(p.blocks) && p.blocks[i+1].room == b.room {
			end = p.blocks[i+1].offset
		}
		b.offset = max(0, min(b.offset, end-b.bytes))
	}
	return joinRuns(p.blocks)
}

// joinRuns joins the crowds that touch, are alike and stay where they are.
func joinRuns(blocks []block) []block {
	joined := blocks[:0]
	for _, b := range blocks {
		if len(joined) > 0 {
			last := &joined[len(joined)-1]
			if last.likeness == b.likeness && b.from == unmoved && last.objects > 1 && b.objects > 1 && (spot{last.room, last.offset + last.bytes}) == b.spot {
				last.bytes, last.objects = last.bytes+b.bytes, last.objects+b.objects
				continue
			}
		}
		joined = append(joined, b)
	}
	return joined
}
