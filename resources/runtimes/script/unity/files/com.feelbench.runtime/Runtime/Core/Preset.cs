using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

namespace Feelbench
{
    /// <summary>Everything that was tuned. The key "move.walk_speed" is the field Move.WalkSpeed.</summary>
    public sealed class Preset
    {
        public string Name = "", Description = "";
        public double TickRate = 60;
        public int Seed = 1;
        public MoveParams Move = new MoveParams();
        public JumpParams Jump = new JumpParams();
        public DashParams Dash = new DashParams();
        public BodyParams Body = new BodyParams();
        public StickParams Stick = new StickParams();
        public CameraParams Camera = new CameraParams();
        public List<AgentGroup> Agents = new List<AgentGroup>();

        public double Dt => 1 / TickRate;

        /// <summary>
        /// A missing key takes its default. Throws a FormatException that names the line or key at fault.
        /// </summary>
        public static Preset Parse(string text) => FromJson(Json.Parse(text));

        public static Preset FromJson(object json)
        {
            var map = json as Dictionary<string, object>;
            object value;
            if (map == null || !map.TryGetValue("format", out value) || !"feelbench-preset".Equals(value))
                throw new FormatException("format: this is not a Feelbench preset");
            if (map.TryGetValue("version", out value) && value as double? > 1)
                throw new FormatException($"version: {value} is newer than this runtime, which reads 1");
            var preset = (Preset)Read(map, typeof(Preset), null, "");
            if (preset.TickRate < 10 || preset.TickRate > 1000)
                throw new FormatException("tick_rate: the limits are 10 and 1000");
            return preset;
        }

        /// <summary>"WalkSpeed" as "walk_speed".</summary>
        public static string KeyOf(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();

        static object Read(object json, Type type, object fallback, string path)
        {
            if (type == typeof(double)) return Expect<double>(json, "a number", path);
            if (type == typeof(int)) return (int)Expect<double>(json, "a number", path);
            if (type == typeof(bool)) return Expect<bool>(json, "true or false", path);
            if (type == typeof(string)) return Expect<string>(json, "text", path);
            if (type.IsEnum)
            {
                string[] names = Enum.GetNames(type);
                string name = names.FirstOrDefault(choice => KeyOf(choice).Equals(json));
                return Enum.Parse(type, Expect<string>(name, "one of " + string.Join(", ", names.Select(KeyOf)), path));
            }
            if (type == typeof(Vec))
            {
                var pair = (List<double>)Read(json, typeof(List<double>), new List<double>(), path);
                if (pair.Count != 2) throw new FormatException(path + ": expected [x, z]");
                return new Vec(pair[0], 0, pair[1]);
            }
            if (fallback is IList)
            {
                var list = (IList)fallback;
                list.Clear();
                foreach (object item in Expect<List<object>>(json, "a list", path))
                    list.Add(Read(item, type.GetGenericArguments()[0], null, path + "." + list.Count));
                return list;
            }
            var map = Expect<Dictionary<string, object>>(json, "an object", path);
            return ReadFields(map, fallback ?? Activator.CreateInstance(type), path == "" ? "" : path + ".");
        }

        static object ReadFields(Dictionary<string, object> map, object target, string prefix)
        {
            foreach (FieldInfo field in target.GetType().GetFields())
            {
                string key = KeyOf(field.Name);
                if (map.ContainsKey(key))
                    field.SetValue(target, Read(map[key], field.FieldType, field.GetValue(target), prefix + key));
            }
            return target;
        }

        static T Expect<T>(object json, string wanted, string path)
        {
            if (json is T) return (T)json;
            throw new FormatException($"{path}: expected {wanted}");
        }
    }
}
