package event

// ClassOrigin is where a class came from.
type ClassOrigin string

// The origins of classes.
const (
	LibraryClass ClassOrigin = "library"
	ProgramClass ClassOrigin = "program"
	LambdaClass  ClassOrigin = "lambda"
	ProxyClass   ClassOrigin = "proxy"
)

// ClassLoaded is a class that has just been given its metadata.
type ClassLoaded struct {
	At
	Name   string
	Origin ClassOrigin
	// Definer is the class that a lambda is in, or the class of a proxy's loader.
	Definer string
}

// ClassUnloaded is a class whose loader a collection found dead.
type ClassUnloaded struct {
	At
	Name    string
	Address uint64
}

// ThreadRefused is a thread that the host would not start.
type ThreadRefused struct {
	At
	Name      string
	StackSize int64
}
