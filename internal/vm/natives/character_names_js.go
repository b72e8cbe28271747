package natives

import "heaptest/internal/vm"

// characterName refuses, since the table would be a large part of the download.
func characterName(t *vm.Thread, _ rune) string {
	t.Refuse("Character.getName in a browser")
	return ""
}
