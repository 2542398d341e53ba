// What a submission's `queue` and `deque` are rewritten to: the same, but they report what enters and leaves.
#include <deque>
#include <queue>
#include <tuple>
#include <type_traits>

extern "C" void gridjudge_record(const char *kind, int line, int queue, const int *numbers, int count);

namespace gridjudge {

struct Numbers {
    static constexpr int MOST = 16;
    int all[MOST], count = 0;

    template <class A, class B> void add(const std::pair<A, B> &item) { add(item.first), add(item.second); }

    template <class... Parts> void add(const std::tuple<Parts...> &item) {
        std::apply([this](const auto &...parts) { (this->add(parts), ...); }, item);
    }

    template <class T> void add(const T &item) { add_any(item, 0); }

    template <class T> auto add_any(const T &item, int) -> decltype(item.begin(), void()) {
        // A string is a path of moves.
        if constexpr (sizeof(*item.begin()) > 1)
            for (const auto &part : item) add(part);
    }

    template <class T> void add_any(const T &item, long) {
        if constexpr (std::is_pointer<T>::value) {
            if (item) add(*item);
        } else if constexpr (std::is_scalar<T>::value) {
            if (count < MOST) all[count++] = static_cast<int>(item);
        } else {
            // A struct's fields cannot be listed, but nearly all are `int`s. The reader unpacks smaller ones.
            alignas(T) char bytes[sizeof(T) + sizeof(int)] = {};
            __builtin_memcpy(bytes, &item, sizeof(T));
#if __has_builtin(__builtin_clear_padding)
            if constexpr (std::is_trivially_copyable<T>::value) __builtin_clear_padding(reinterpret_cast<T *>(bytes));
#endif
            for (unsigned at = 0; at < sizeof(T) && count < MOST; at += sizeof(int))
                __builtin_memcpy(&all[count++], bytes + at, sizeof(int));
        }
    }
};

// Tells one queue from another.
struct Recorder {
    int queue = next_number();

    static int next_number() {
        static int made;
        return ++made;
    }

    template <class T> void operator()(const char *kind, int line, const T &item) const {
        Numbers numbers;
        numbers.add(item);
        gridjudge_record(kind, line, queue, numbers.all, numbers.count);
    }
};

// A first argument that knows its line, since a list of any length can have no default after it.
struct Located {
    int value, line;
    Located(int value, int line = __builtin_LINE()) : value(value), line(line) {}
};

}  // namespace gridjudge

template <class T> class gridjudge_deque : public std::deque<T> {
    using Plain = std::deque<T>;
    // Many programs pop only after they have handled the front, so the first look at it is what takes it up.
    bool is_front_taken = false;
    gridjudge::Recorder record;

public:
    using Plain::Plain;
    gridjudge_deque() = default;
    gridjudge_deque(std::initializer_list<T> items) {
        for (const T &item : items) push_back(item, 0);
    }

    void push_back(const T &item, int line = __builtin_LINE()) {
        Plain::push_back(item);
        record("push", line, Plain::back());
    }
    void push_front(const T &item, int line = __builtin_LINE()) {
        Plain::push_front(item);
        is_front_taken = false;
        record("push", line, Plain::front());
    }
    template <class... Rest> void emplace_back(gridjudge::Located first, Rest &&...rest) {
        push_back(T(first.value, rest...), first.line);
    }
    template <class First, class... Rest, class = std::enable_if_t<!std::is_arithmetic<First>::value>>
    void emplace_back(First first, Rest &&...rest) {
        push_back(T(first, rest...), 0);
    }

    T &front(int line = __builtin_LINE()) {
        if (!is_front_taken) record("pop", line, Plain::front());
        is_front_taken = true;
        return Plain::front();
    }
    void pop_front(int line = __builtin_LINE()) {
        front(line);
        is_front_taken = false;
        Plain::pop_front();
    }
    void pop_back(int line = __builtin_LINE()) {
        record("pop", line, Plain::back());
        Plain::pop_back();
    }
};

template <class T> class gridjudge_queue : public gridjudge_deque<T> {
public:
    using gridjudge_deque<T>::gridjudge_deque;

    void push(const T &item, int line = __builtin_LINE()) { this->push_back(item, line); }
    template <class... Rest> void emplace(gridjudge::Located first, Rest &&...rest) {
        push(T(first.value, rest...), first.line);
    }
    template <class First, class... Rest, class = std::enable_if_t<!std::is_arithmetic<First>::value>>
    void emplace(First first, Rest &&...rest) {
        push(T(first, rest...), 0);
    }
    void pop(int line = __builtin_LINE()) { this->pop_front(line); }
};

namespace std {
using ::gridjudge_deque;
using ::gridjudge_queue;
}  // namespace std
