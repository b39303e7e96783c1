// libbacktrace reads the symbol tables and the debug information. In a stripped image, the unwind
// tables still say where a function starts, and the runtime knows which method starts there.
#include "tools/base/symbols.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <cxxabi.h>
#include <dlfcn.h>
#include <libbacktrace.h>
#include <link.h>
#include <map>
#include <unistd.h>
#include <unwind.h>

namespace herald::tools {
namespace {

// These are under symbolsLock. A library's address may serve another after dlclose, hence its path.
std::map<std::pair<uintptr_t, std::string>, backtrace_state *> readers;
std::map<uintptr_t, std::string> methodNames;
std::map<uintptr_t, Symbol> symbols;
constinit uintptr_t biasOfImageBeingRead = 0;

void ignoreError(void *, const char *, int) {}

backtrace_state *readerFor(const link_map &image) {
  biasOfImageBeingRead = image.l_addr;
  const char *path = *image.l_name ? image.l_name : "/proc/self/exe";
  auto [entry, isNew] = readers.try_emplace({image.l_addr, path});
  if (isNew)
    entry->second = backtrace_create_state(entry->first.second.c_str(), 0, ignoreError, nullptr);
  return entry->second;
}

bool isGnuMethodSymbol(std::string_view symbol) {
  return symbol.starts_with("_i_") || symbol.starts_with("_c_");
}

// Turns the GNU ABIs' _i_Class_Category_with_colons_ into a name. It has to guess at underscores.
std::string guessMethodName(const std::string &symbol) {
  size_t classEnd = symbol.find('_', symbol.find_first_not_of('_', 3));
  size_t categoryEnd = classEnd == symbol.npos ? classEnd : symbol.find('_', classEnd + 1);
  if (categoryEnd == symbol.npos)
    return symbol;
  std::string selector = symbol.substr(categoryEnd + 1);
  if (size_t first = selector.find_first_not_of('_');
      selector.ends_with('_') && first != symbol.npos)
    std::replace(selector.begin() + first, selector.end(), '_', ':');
  return format("%c[%s %s]", symbol[1] == 'i' ? '-' : '+', symbol.substr(3, classEnd - 3).c_str(),
                selector.c_str());
}

std::string demangle(std::string symbol) {
  if (symbol.starts_with('\1'))
    symbol.erase(0, 1);
  if (isGnuMethodSymbol(symbol))
    return guessMethodName(symbol);
  // A block in a method is __LENGTH, the method's symbol, and then _block_invoke.
  if (size_t method = symbol.find_first_not_of("0123456789", 2),
      end = symbol.rfind("_block_invoke");
      symbol.starts_with("__") && end != symbol.npos && method > 2 && method < end)
    return symbol.substr(0, method) + demangle(symbol.substr(method, end - method)) +
           symbol.substr(end);
  if (char *plain =
          symbol.starts_with("_Z") ? abi::__cxa_demangle(symbol.c_str(), {}, {}, {}) : nullptr) {
    symbol = plain;
    free(plain);
  }
  return symbol;
}

const std::string &methodAt(uintptr_t code) {
  auto [entry, isNew] = methodNames.try_emplace(code);
  if (char text[512];
      isNew && runtime->nameMethod(reinterpret_cast<void *>(code), text, sizeof text))
    entry->second = text;
  return entry->second;
}

void findFunction(backtrace_state *reader, uintptr_t address, Symbol &symbol) {
  // This function takes a return address.
  symbol.functionStart =
      addressOf(_Unwind_FindEnclosingFunction(reinterpret_cast<void *>(address + 1)));
  backtrace_syminfo(
      reader, address,
      [](void *context, uintptr_t, const char *name, uintptr_t start, uintptr_t) {
        if (auto &found = *static_cast<Symbol *>(context); name) {
          found.function = name;
          found.functionStart = start;
        }
      },
      ignoreError, &symbol);
  bool asksRuntime = symbol.function.empty() || isGnuMethodSymbol(symbol.function);
  std::string method = asksRuntime && symbol.functionStart ? methodAt(symbol.functionStart) : "";
  symbol.function = method.empty() ? demangle(symbol.function) : method;
}

void findLines(backtrace_state *reader, uintptr_t address, Symbol &symbol) {
  backtrace_pcinfo(
      reader, address,
      [](void *context, uintptr_t, const char *file, int line, const char *function) {
        static_cast<Symbol *>(context)->inlined.push_back(
            {demangle(function ? function : ""), file ? file : "", line});
        return 0;
      },
      ignoreError, &symbol);
  if (symbol.inlined.empty())
    return;
  if (symbol.function.empty() && symbol.functionStart)
    symbol.function = symbol.inlined.back().function;
  symbol.file = symbol.inlined.back().file;
  symbol.line = symbol.inlined.back().line;
  symbol.inlined.pop_back();
}

} // namespace

// libbacktrace would read the debug information of every library at once, and miss those that are
// loaded later. So each reader is told that its one image is the whole program.
extern "C" int __wrap_dl_iterate_phdr(int (*visit)(dl_phdr_info *, size_t, void *), void *context) {
  dl_phdr_info image{};
  image.dlpi_addr = biasOfImageBeingRead;
  image.dlpi_name = "";
  return visit(&image, sizeof image, context);
}

std::string Symbol::title() const {
  if (!function.empty())
    return function;
  return functionStart ? format("%s+%#lx", image.c_str(), functionStart - imageStart) : image;
}

std::string Symbol::describe() const {
  // Code that the compiler has made up has a file, and the line 0.
  if (!file.empty())
    return title() + " at " + file + (line ? format(":%d", line) : "");
  return function.empty() ? title() : function + " in " + image;
}

const Symbol &symbolAt(uintptr_t address) {
  std::lock_guard guard(symbolsLock);
  auto [entry, isNew] = symbols.try_emplace(address);
  Symbol &symbol = entry->second;
  if (!isNew)
    return symbol;
  symbol.image = "???";
  dl_find_object found;
  if (_dl_find_object(reinterpret_cast<void *>(address), &found) != 0)
    return symbol;
  const link_map &image = *found.dlfo_link_map;
  symbol.image = *image.l_name ? basename(image.l_name) : program_invocation_short_name;
  symbol.imageStart = addressOf(found.dlfo_map_start);
  // The kernel's vDSO has a name but no file, and libbacktrace would read the program in its place.
  if (*image.l_name && access(image.l_name, R_OK) != 0)
    return symbol;
  backtrace_state *reader = readerFor(image);
  findFunction(reader, address, symbol);
  findLines(reader, address, symbol);
  return symbol;
}

Range imageAround(const void *address) {
  dl_find_object found;
  if (_dl_find_object(const_cast<void *>(address), &found) != 0)
    return {};
  return {addressOf(found.dlfo_map_start), addressOf(found.dlfo_map_end)};
}

} // namespace herald::tools
