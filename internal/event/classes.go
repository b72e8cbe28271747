package event

// ClassOrigin is where a class came from.
type ClassOrigin string

// The origins of classes.
const (
	LibraryClass ClassOrigin = "library"
	ProgramClass ClassOrigin = "program"
	LambdaClass  ClassOrigin = "lambda"
	ProxyClass   ClassOrigin = "proxy"
	DefinedClass ClassOrigin = "defined" // from the bytes of a class file
)

// ClassLoaded is a class that has just been given its metadata.
type ClassLoaded struct {
	At
	Name   string
	Origin ClassOrigin
	// Definer is the class that a lambda is in, or the class of the loader that defined it at run time.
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
