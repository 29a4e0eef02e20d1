using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace Feelbench
{
    /// <summary>Reads strict JSON. JsonUtility would need the engine, and reads no enum by name.</summary>
    public sealed class Json
    {
        const int DepthLimit = 64;
        static readonly Regex Text = new Regex(@"\G""(?>[^""\\]+|\\[""\\/bfnrt]|\\u[0-9a-fA-F]{4})*""");
        static readonly Regex Number = new Regex(@"\G-?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]{1,2}(?![0-9])|[eE]-[0-9]+)?");

        readonly string text;
        int at;

        Json(string text)
        {
            this.text = text;
        }

        /// <summary>
        /// Gives dictionaries, lists, strings, doubles, bools and nulls, or throws a FormatException.
        /// </summary>
        public static object Parse(string text)
        {
            var json = new Json(text.TrimStart('\uFEFF'));
            object value = json.ReadValue(0);
            json.SkipSpace();
            if (json.at < json.text.Length) throw json.Expected("the end");
            return value;
        }

        object ReadValue(int depth)
        {
            if (depth > DepthLimit) throw Expected("nesting within the limit of " + DepthLimit);
            if (Take("true")) return true;
            if (Take("false")) return false;
            if (Take("null")) return null;
            if (Take("["))
            {
                var list = new List<object>();
                for (bool first = true; HasItem("]", first); first = false) list.Add(ReadValue(depth + 1));
                return list;
            }
            if (Take("{"))
            {
                var map = new Dictionary<string, object>();
                for (bool first = true; HasItem("}", first); first = false)
                {
                    string key = ReadText();
                    if (!Take(":")) throw Expected("a colon");
                    map[key] = ReadValue(depth + 1);
                }
                return map;
            }
            if (at < text.Length && text[at] == '"') return ReadText();
            return double.Parse(Read(Number, "a value"), CultureInfo.InvariantCulture);
        }

        bool HasItem(string close, bool first)
        {
            if (Take(close)) return false;
            if (!first && !Take(",")) throw Expected("a comma or " + close);
            return true;
        }

        string ReadText()
        {
            string quoted = Read(Text, "text in quotes");
            return Regex.Unescape(quoted.Substring(1, quoted.Length - 2));
        }

        string Read(Regex pattern, string wanted)
        {
            SkipSpace();
            Match match = pattern.Match(text, at);
            if (!match.Success) throw Expected(wanted);
            at += match.Length;
            return match.Value;
        }

        bool Take(string word)
        {
            SkipSpace();
            if (string.CompareOrdinal(text, at, word, 0, word.Length) != 0) return false;
            at += word.Length;
            return true;
        }

        void SkipSpace()
        {
            while (at < text.Length && char.IsWhiteSpace(text[at])) at++;
        }

        FormatException Expected(string wanted) =>
            new FormatException($"line {1 + text.Take(at).Count(c => c == '\n')}: expected {wanted}");
    }
}
