package heap

// What has become of a watched block. NoticeStores must come before any question.
const (
	inPlace = 1 << iota
	unwritten
)

// wholeBlocks is the blocks that the objects of a space fill.
func wholeBlocks(s *Space) (first, end Ref) {
	first = (s.Stored().First + BlockGranules - 1).Block()
	return first, max(first, s.Stored().End().Block())
}

// WatchBlocks starts to note in which of the full blocks objects move.
func (h *Heap) WatchBlocks() {
	for _, s := range h.Spaces() {
		for block, end := wholeBlocks(s); block < end; block++ {
			h.watched[block] = inPlace
		}
	}
}

// BlocksInPlace sets the bits of the watched blocks in which no object has moved or come. It returns their number, and that of the other full ones.
func (h *Heap) BlocksInPlace(blocks Bitmap) (still, others int) {
	for _, s := range h.Spaces() {
		for block, end := wholeBlocks(s); block < end; block++ {
			if h.watched[block]&inPlace == 0 {
				others++
				continue
			}
			blocks.Set(block)
			still++
		}
	}
	return still, others
}

// NoteRead says that a block's references have been read.
func (h *Heap) NoteRead(block Ref) { h.watched[block] |= unwritten }

// Written reports whether the program may have stored a reference in a block, or in its last object, since NoteRead.
func (h *Heap) Written(block Ref) bool { return h.watched[block]&unwritten == 0 }
