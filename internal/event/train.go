package event

// TrainCollection is the Detail of a collection on a heap whose old generation is the train.
type TrainCollection struct {
	Steps []TrainStep
	// Cars is the old generation afterwards, in the order in which it will be collected.
	Cars []Car
}

// Car is one car of a train.
type Car struct {
	Train          int // trains are numbered from 1, as they are made
	Address        uint64
	Used, Capacity int64
}

// TrainStep is the collection of the first car, or of the whole first train.
type TrainStep struct {
	Train      int
	WholeTrain bool
	Cars       int // that were emptied
	// The bytes that died, that moved to other trains, and that moved to the end of their own.
	Freed, Left, Stayed int64
}

// The rules of the train.
var (
	TrainPace = Rule{"train-pace",
		"the old generation is %s full, so the train takes up to %s steps", Percent, Count}
	TrainUnreferenced = Rule{"train-unreferenced",
		"nothing outside the first train refers into it, so its %s cars, with %s, are freed at once", Count, Bytes}
	CarsEmptied = Rule{"cars-emptied",
		"emptying cars of the first train freed %s, and moved %s to later cars", Bytes, Bytes}
)
