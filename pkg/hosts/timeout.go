package hosts

import (
	"time"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
)

// usualCallTimeout is the shortest time that any known host allows for a call unless it is told otherwise.
const usualCallTimeout = time.Minute

// CallTimeout returns how long a host waits for a call to one of a registry's servers, as its config has it now.
// The server is reached by its own entry there, or else by mcpman's. With no host named, it returns the shortest time of any.
func CallTimeout(registryPath, host, server string) time.Duration {
	if known, err := Find(host); err == nil && known.TimeoutKey == "" {
		return usualCallTimeout // Each launch asks, so no file is read for a host that has no such setting.
	}
	r, err := newReader()
	if err != nil {
		return usualCallTimeout
	}
	places := r.knownPlaces
	if host != "" {
		places = func() []Place { return r.placesInReach(host, registryPath) }
	}
	var shortest time.Duration
	for _, place := range places() {
		if place.Host == nil || place.Host.TimeoutKey == "" {
			continue
		}
		source, err := r.read(place)
		if err != nil {
			continue
		}
		if timeout := timeoutIn(source, registryPath, server); timeout > 0 && (shortest == 0 || timeout < shortest) {
			shortest = timeout
		}
	}
	if shortest == 0 {
		return usualCallTimeout
	}
	return shortest
}

// timeoutIn returns the timeout of the entry through which a config reaches a server, or zero if that sets none.
func timeoutIn(source *Source, registryPath, server string) (timeout time.Duration) {
	host := source.Place.Host
	for _, e := range ownEntries(source) {
		set := time.Duration(config.At(e.Value, host.TimeoutKey).Float() * float64(host.TimeoutUnit))
		switch {
		case !e.serves(registryPath):
		case e.launch.Server == server:
			return set
		case e.isManager():
			timeout = set
		}
	}
	return timeout
}
