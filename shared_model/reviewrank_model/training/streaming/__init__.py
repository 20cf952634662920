"""From review files of any size to a corpus, on local processes or a Dask cluster."""
