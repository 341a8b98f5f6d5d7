package parallel

import (
	"sync/atomic"
	"testing"
)

func TestWorkNestsPastTheQueueAndEachValueIsComputedOnce(t *testing.T) {
	const jobs, items, keys = 2000, 20, 7
	var memo Memo[int, int]
	var computed, sum atomic.Int64
	var group Group
	for range jobs {
		group.Go(func() {
			UpTo(items, func(i int) {
				memo.Get(i%keys, func() int { return int(computed.Add(1)) })
				Each([]int64{1, 2}, func(n int64) { sum.Add(n) })
			})
		})
	}
	group.Wait()
	if computed.Load() != keys || sum.Load() != jobs*items*3 {
		t.Errorf("computed %d values, and summed to %d", computed.Load(), sum.Load())
	}
}
