/* Of the Security framework there are only random bytes: no keychain, certificates or TLS. */
#include <Security/SecBase.h>
#include <Security/SecRandom.h>
