"""Due dates, the ledger, stamping, and reports of them."""
