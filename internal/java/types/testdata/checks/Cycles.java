class Cycles extends Other { } // ERROR cyclic inheritance

class Other extends Cycles { }

class Bounds<T extends U, U extends T> { } // ERROR cyclic inheritance
