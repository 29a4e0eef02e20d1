#include "core/playtest/packing.h"

#include "core/io/json.h"

#include <boost/beast/core/detail/base64.hpp>
#include <fmt/format.h>
#include <zlib.h>

namespace feelbench {

namespace base64 = boost::beast::detail::base64;

std::string packed(std::string_view bytes) {
    std::vector<Bytef> small(compressBound(bytes.size()));
    uLongf size = small.size();
    if (compress(small.data(), &size, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != Z_OK)
        throw std::bad_alloc();
    std::string text(base64::encoded_size(size), '=');
    base64::encode(text.data(), small.data(), size);
    return text;
}

std::string unpacked(std::string_view text) {
    std::vector<Bytef> small(text.size());
    small.resize(base64::decode(small.data(), text.data(), text.size()).first);
    uLongf size = json_limit_mb << 20U;
    const auto bytes = std::make_unique_for_overwrite<Bytef[]>(size);
    const int status = uncompress(bytes.get(), &size, small.data(), small.size());
    if (status != Z_OK)
        throw Error(status == Z_BUF_ERROR ? fmt::format("is past the limit of {} MB", json_limit_mb) : "is damaged");
    return {reinterpret_cast<const char*>(bytes.get()), size};
}

} // namespace feelbench
