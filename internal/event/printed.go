package event

// Printed is bytes that the program has written to a standard stream. They are
// valid only while the event is being handled.
type Printed struct {
	At
	Text   []byte
	Stderr bool
}
