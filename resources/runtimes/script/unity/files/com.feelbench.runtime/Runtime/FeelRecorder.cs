using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using UnityEngine;

namespace Feelbench
{
    /// <summary>
    /// Records from the start of the scene, as the tape and traces that Feelbench's compare and fit read.
    /// </summary>
    [RequireComponent(typeof(FeelCharacter))]
    [DefaultExecutionOrder(10)]
    public sealed class FeelRecorder : MonoBehaviour
    {
        [Tooltip("Set this to record the agents too.")]
        public FeelCrowd crowd;

        readonly StringBuilder tape = new StringBuilder(
            "time,move_x,move_y,look_x,look_y,zoom,jump,run,dash,crouch,target_x,target_z,cursor_x,cursor_z\n");
        readonly StringBuilder trace = new StringBuilder(
            "time,x,y,z,vx,vy,vz,speed,yaw,grounded,state,cam_x,cam_y,cam_z,cam_yaw,cam_pitch,cam_distance\n");
        readonly StringBuilder agents = new StringBuilder("time,agent,x,y,z,vx,vy,vz,yaw\n");
        FeelCharacter character;
        string lastInput;
        double time;

        /// <summary>Writes tape.csv and trace.csv, and agents.csv if there is a crowd.</summary>
        public void Save(string folder)
        {
            Directory.CreateDirectory(folder);
            File.WriteAllText(Path.Combine(folder, "tape.csv"), $"{tape}{Cells(time)},{lastInput}\n");
            File.WriteAllText(Path.Combine(folder, "trace.csv"), trace.ToString());
            if (crowd != null) File.WriteAllText(Path.Combine(folder, "agents.csv"), agents.ToString());
        }

        void Start()
        {
            character = GetComponent<FeelCharacter>();
            if (character.Rig == null) return;
            character.Ticked += Record;
            AddState();
        }

        void OnApplicationQuit()
        {
            string name = DateTime.Now.ToString("yyyy-MM-dd-HHmmss", CultureInfo.InvariantCulture);
            string folder = Path.Combine(Application.persistentDataPath, "Feelbench", name);
            Save(folder);
            Debug.Log("The take is in " + folder, this);
        }

        void Record(Hands h)
        {
            string input = Cells(h.MoveX, h.MoveY, h.LookX, h.LookY, h.Zoom, Bit(h.Jump), Bit(h.Run), Bit(h.Dash),
                Bit(h.Crouch), h.Target.X, h.Target.Z, h.Cursor.X, h.Cursor.Z);
            if (input != lastInput) tape.Append($"{Cells(time)},{input}\n");
            lastInput = input;
            time = character.Ticks / character.Preset.TickRate;
            AddState();
        }

        void AddState()
        {
            Walker player = character.Walker;
            View view = character.Rig.View;
            trace.Append(string.Join(",", Cells(time), Cells(character.Body.Feet), Cells(player.Velocity),
                Cells(player.Velocity.Flat.Length, Maths.WrapDegrees(player.Yaw), Bit(character.Body.Grounded)),
                player.Mode.ToString().ToLowerInvariant(),
                Cells(view.Eye), Cells(view.Yaw, view.Pitch, view.Distance)));
            trace.Append('\n');
            for (int number = 0; crowd != null && number < crowd.Agents.Count; number++)
            {
                FeelAgent agent = crowd.Agents[number];
                agents.Append(
                    $"{Cells(time, number)},{Cells(agent.Body.Feet)},{Cells(agent.Velocity)},{Cells(agent.Yaw)}\n");
            }
        }

        static double Bit(bool flag) => flag ? 1 : 0;
        static string Cells(Vec v) => Cells(v.X, v.Y, v.Z);

        static string Cells(params double[] numbers) =>
            string.Join(",", numbers.Select(number => number.ToString("R", CultureInfo.InvariantCulture)));
    }
}
