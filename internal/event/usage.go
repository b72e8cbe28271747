package event

// Role is what a space is for.
type Role string

// The roles of spaces.
const (
	Eden       Role = "eden"
	From       Role = "from" // the survivor space that holds the survivors
	To         Role = "to"
	Old        Role = "old"
	Humongous  Role = "humongous"
	Objects    Role = "objects" // Classic's object space
	Handles    Role = "handles"
	Permanent  Role = "permanent"
	Metaspace  Role = "metaspace"
	ClassSpace Role = "class space"
)

// Space is the state of one space, in charged bytes.
type Space struct {
	Role     Role
	Address  uint64
	Used     int64
	Capacity int64
	Max      int64
}

// Usage is the state of the heap. Total, Used and Max are what Runtime reports.
type Usage struct {
	Total, Used, Max int64
	Spaces           []Space
}
