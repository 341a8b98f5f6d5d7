package parallel

import "sync"

// Memo computes each value once. It is safe for concurrent use.
type Memo[K comparable, V any] struct {
	mutex  sync.RWMutex
	values map[K]*memoized[V]
}

type memoized[V any] struct {
	once  sync.Once
	value V
}

// Get returns the value for a key.
func (m *Memo[K, V]) Get(key K, compute func() V) V {
	m.mutex.RLock()
	entry := m.values[key]
	m.mutex.RUnlock()
	if entry == nil {
		entry = m.add(key)
	}
	entry.once.Do(func() { entry.value = compute() })
	return entry.value
}

func (m *Memo[K, V]) add(key K) *memoized[V] {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.values == nil {
		m.values = map[K]*memoized[V]{}
	}
	if m.values[key] == nil {
		m.values[key] = &memoized[V]{}
	}
	return m.values[key]
}

// Forget drops the value for a key.
func (m *Memo[K, V]) Forget(key K) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	delete(m.values, key)
}
