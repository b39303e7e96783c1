config.varies_by = ["preset"]
