package jdk

// Amount is a number of objects and their bytes in all.
type Amount struct {
	Bytes, Objects int64
}

// Cost is what the JDK allocates behind the program's back in doing something.
type Cost struct {
	Retained, Garbage Amount
}
