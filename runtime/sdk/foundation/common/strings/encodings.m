// An encoding's entry is found with no map table. The common ones come first in Base's list.
// EXTENDS: Additions/Unicode.m
// REPLACES: EntryForEncoding

static struct _strenc_ *EntryForEncoding(NSStringEncoding encoding) {
  GSSetupEncodingTable();
  for (struct _strenc_ *entry = str_encoding_table; entry->enc; ++entry)
    if (entry->enc == encoding)
      return entry;
  return NULL;
}
