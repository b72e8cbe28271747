// Package deflate compresses as RFC 1951 says, and makes the choices that zlib makes.
// Go's own compressor gives other sizes, and sizes are what programs print.
package deflate

const (
	shortest = 3
	longest  = 258
	farthest = 1<<15 - longest - shortest - 1
	// farthestShort is the distance beyond which the shortest match costs more than its bytes.
	farthestShort = 4096
	blockTokens   = 1<<14 - 1
	hashBits      = 15
)

// effort says how hard a level searches, by the length of the best match so far.
type effort struct {
	good   int // from here, a quarter of the tries
	lazy   int // from here, no look at the next position; when greedy, up to here its inside is indexed
	enough int // from here, no more tries
	tries  int
	greedy bool
}

var efforts = [...]effort{
	1: {4, 4, 8, 4, true}, {4, 5, 16, 8, true}, {4, 6, 32, 32, true},
	{4, 4, 16, 16, false}, {8, 16, 32, 32, false}, {8, 16, 128, 128, false},
	{8, 32, 128, 256, false}, {32, 128, 258, 1024, false}, {32, 258, 258, 4096, false},
}

// token is a literal byte if its distance is 0.
type token struct{ length, distance int }

type compressor struct {
	effort
	bitWriter
	input   []byte
	latest  []int32 // by hash; position 0 stands for none
	earlier []int32 // by position: the one before it with that hash
	tokens  []token
	start   int // of the open block
	end     int
	work    func(tries int)
}

// Compress takes a level from 0 to 9, and tells work of each search.
func Compress(input []byte, level int, work func(tries int)) []byte {
	c := &compressor{effort: efforts[level], input: input, work: work}
	if level == 0 {
		c.store(input, true)
		return c.bytes
	}
	c.latest, c.earlier = make([]int32, 1<<hashBits), make([]int32, len(input))
	if c.greedy {
		c.takeEachMatch()
	} else {
		c.deferEachMatch()
	}
	c.closeBlock(true)
	return c.bytes
}

// index enters a position in its chain, and gives the one before it there.
func (c *compressor) index(at int) int {
	if at+shortest > len(c.input) {
		return 0
	}
	hash := (int(c.input[at])<<10 ^ int(c.input[at+1])<<5 ^ int(c.input[at+2])) & (1<<hashBits - 1)
	c.earlier[at], c.latest[hash] = c.latest[hash], int32(at)
	return int(c.earlier[at])
}

// search gives the nearest of the longest matches that beat a length; a zero token if there is none.
func (c *compressor) search(at, candidate, toBeat int) (best token) {
	if candidate == 0 || at-candidate > farthest {
		return best
	}
	tries, wanted := c.tries, c.input[at:min(at+longest, len(c.input))]
	if toBeat >= c.good {
		tries /= 4
	}
	tried := 0
	for ; tried < tries && toBeat < len(wanted) && (tried == 0 || candidate > max(0, at-farthest)); tried++ {
		length := 0
		if c.input[candidate+toBeat] == wanted[toBeat] {
			for length < len(wanted) && c.input[candidate+length] == wanted[length] {
				length++
			}
		}
		if length > toBeat {
			best, toBeat = token{length, at - candidate}, length
			if length >= c.enough {
				break
			}
		}
		candidate = int(c.earlier[candidate])
	}
	c.work(tried)
	return best
}

func (c *compressor) takeEachMatch() {
	for at := 0; at < len(c.input); at = c.end {
		match := c.search(at, c.index(at), shortest-1)
		if match.length <= c.lazy && at+match.length+shortest <= len(c.input) {
			c.indexBetween(at+1, at+match.length)
		}
		c.emit(match)
	}
}

// deferEachMatch takes a match only if the next position has no longer one.
func (c *compressor) deferEachMatch() {
	var held token
	for at := 0; c.end < len(c.input); at++ {
		var match token
		if candidate := c.index(at); held.length < c.lazy {
			match = c.search(at, candidate, max(held.length, shortest-1))
		}
		if match.length == shortest && match.distance > farthestShort {
			match = token{}
		}
		switch {
		case held.length > 0 && match.length == 0:
			c.emit(held)
			c.indexBetween(at+1, c.end)
			at = c.end - 1
		case c.end < at:
			c.emit(token{})
		}
		held = match
	}
}

func (c *compressor) indexBetween(from, to int) {
	for at := from; at < to; at++ {
		c.index(at)
	}
}

// emit adds a match or, for a zero token, the next byte.
func (c *compressor) emit(match token) {
	covered := max(match.length, 1)
	if match.length == 0 {
		match.length = int(c.input[c.end])
	}
	c.tokens, c.end = append(c.tokens, match), c.end+covered
	if len(c.tokens) == blockTokens {
		c.closeBlock(false)
	}
}

func (c *compressor) closeBlock(last bool) {
	c.block(c.tokens, c.input[c.start:c.end], last)
	c.tokens, c.start = c.tokens[:0], c.end
}
