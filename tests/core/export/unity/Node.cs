using System.Collections.Generic;
using System.Linq;

namespace Feelbench.Tests
{
    /// <summary>A value of a JSON file.</summary>
    struct Node
    {
        public object Value;

        public Node this[string key] => new Node { Value = Map.ContainsKey(key) ? Map[key] : null };
        public Dictionary<string, object> Map => (Dictionary<string, object>)Value;
        public Node[] Items => ((List<object>)Value).Select(item => new Node { Value = item }).ToArray();

        public static implicit operator double(Node node) => (double)node.Value;
        public static implicit operator bool(Node node) => (bool)node.Value;

        public static implicit operator Vec(Node node)
        {
            Node[] list = node.Items;
            return new Vec(list[0], list.Length > 2 ? (double)list[1] : 0, list.Last());
        }
    }
}
