package collector

import (
	"fmt"

	"heaptest/internal/jdk"
)

// TooSmallToStart is Boot's error when the heap would need a collection before the VM can run one.
func (c *Core) TooSmallToStart() error {
	return OutOfMemory(fmt.Sprintf(
		"GC triggered before VM initialization completed. Try increasing NewSize, current value %dK.", c.Config.NewSize/jdk.K))
}
