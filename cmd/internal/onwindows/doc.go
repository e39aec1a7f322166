// Package onwindows tests what the binaries do differently on Windows. On Linux, scripts/wine/test.sh runs it under Wine.
package onwindows
