package vm

// timers is the threads that wake by themselves, as a heap on the time, and then
// on the order in which they were set.
type timers []*Thread

func (q timers) Len() int { return len(q) }

func (q timers) Less(i, j int) bool {
	if q[i].wakeAt != q[j].wakeAt {
		return q[i].wakeAt < q[j].wakeAt
	}
	return q[i].turn < q[j].turn
}

func (q timers) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].timer, q[j].timer = i+1, j+1
}

func (q *timers) Push(thread any) {
	t := thread.(*Thread)
	*q = append(*q, t)
	t.timer = len(*q)
}

func (q *timers) Pop() any {
	last := len(*q) - 1
	t := (*q)[last]
	*q, t.timer = (*q)[:last], 0
	return t
}
