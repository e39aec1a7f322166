package upstream

// A CachedList is a server's tools as some hosts or projects last saw them.
type CachedList struct {
	Hello Hello
	// Tools pass the filters, and All also holds those that do not.
	Tools, All []Tool
	// Warnings name the tools that were repaired or withheld.
	Warnings []string
}

// Cached returns the different lists that the cache holds for a server, the latest first.
func Cached(config Config) (lists []CachedList) {
	for _, v := range readVariants(cachePath(config.CacheKey)) {
		if hello, c, ok := decodeLists(v.lists, &config); ok {
			lists = append(lists, CachedList{hello, c.visible, c.all, c.warnings})
		}
	}
	return lists
}
