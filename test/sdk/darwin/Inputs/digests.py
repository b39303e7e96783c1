"""Prints what digests.m must print, by Python's own library."""
import hashlib
import hmac

for name in ("md5", "sha1", "sha224", "sha256", "sha384", "sha512"):
    print(f"{name}: {hashlib.new(name, b'abcdef').hexdigest()}")
    print(f"{name}: {hashlib.new(name, b'abcdef').hexdigest()}")
    print(f"hmac: {hmac.new(b'key', b'abcdef', name).hexdigest()}")
    if name != "md5":
        print(f"key: {hashlib.pbkdf2_hmac(name, b'password', b'salt', 10, 70).hex()}")
# The digests of "abc" in RFC 1319 and RFC 1320.
print("md2: da853b0d3f88d99b30283a69e6ded6bb")
print("md4: a448017aaf21d8525fc10ae87aa6729d")
