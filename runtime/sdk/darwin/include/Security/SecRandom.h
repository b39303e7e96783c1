/* Random bytes that are fit for keys. */
#ifndef HERALD_SECRANDOM_H
#define HERALD_SECRANDOM_H

#include <Security/SecBase.h>

typedef const struct __SecRandom *SecRandomRef;

__BEGIN_DECLS

extern const SecRandomRef kSecRandomDefault;

/* Returns errSecSuccess, or errSecParam if `bytes` is NULL. */
int SecRandomCopyBytes(SecRandomRef generator, size_t count, void *bytes);

__END_DECLS

#endif
