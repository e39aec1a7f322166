// Package trust makes HTTP transports that follow the user's proxy and certificate settings.
package trust

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net/http"
	"os"
)

// Transport returns a new transport, which shares no connection with any other. Beside the system's
// certificates it trusts those in caFile, if that is not empty, and those in $NODE_EXTRA_CA_CERTS.
func Transport(caFile string) (*http.Transport, error) {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	nodeFile := os.Getenv("NODE_EXTRA_CA_CERTS")
	if caFile == "" && nodeFile == "" {
		return transport, nil
	}
	pool, err := x509.SystemCertPool()
	if err != nil {
		pool = x509.NewCertPool()
	}
	_ = addCertificates(pool, nodeFile) // Node goes on without a file that it cannot read, and so do we.
	if caFile != "" {
		if err := addCertificates(pool, caFile); err != nil {
			return nil, fmt.Errorf("the certificates to trust cannot be read: %w", err)
		}
	}
	transport.TLSClientConfig = &tls.Config{RootCAs: pool}
	return transport, nil
}

func addCertificates(pool *x509.CertPool, path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if !pool.AppendCertsFromPEM(bytes.TrimPrefix(data, []byte("\ufeff"))) {
		return fmt.Errorf("%s holds no certificate in PEM format", path)
	}
	return nil
}
