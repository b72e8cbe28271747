package jdk

// Layout is what a JVM charges for an object.
type Layout struct {
	Header      int // bytes before an instance's first field
	ArrayHeader int // bytes before an array's first element
	RefSize     int
	MinField    int // the old VMs give a byte or a char a whole word
	Alignment   int
}

// Align rounds an object's size up to the object alignment.
func (l Layout) Align(bytes int64) int64 {
	return (bytes + int64(l.Alignment) - 1) &^ (int64(l.Alignment) - 1)
}
