pogo-replay 2
recording rules=2 ticks=240 finish=0 carrots=0 facing=0 marks=tuned
identity name=yard map=78090539e649def1 tuning=ac8ec022cf2013c9 inputs=3409d7bfe2723606 ode=bb85c73917633a6b
rules 2
# A moving surface adds its velocity: the ferry does 8 m in 4 s, and the rider hops along with it.
level maps/yard.map
mode custom
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

teleport 2,-12,0.6
240
expect ferry.offset.x == 4 +- 0.001
expect bounce.vx == 2 +- 0.001
expect player.z > 0.5
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 12 bounce default
event 80 bounce default
event 148 bounce default
event 216 bounce default
event 240 mover_arrived mover:1
pose rider position 0:0,0,0 1:2,-12,0.6 11:2,-12,0.52 12:2,-12,0.5 21:2.02,-12,0.87 32:2.08,-12,1.17 43:2.16,-12,1.3 54:2.27,-12,1.26
pose rider position 65:2.4,-12,1.05 75:2.53,-12,0.72 80:2.6,-12,0.5 89:2.73,-12,0.87 100:2.89,-12,1.17 111:3.07,-12,1.3
pose rider position 122:3.25,-12,1.26 133:3.43,-12,1.05 143:3.6,-12,0.72 148:3.68,-12,0.5 157:3.83,-12,0.87 168:4.02,-12,1.17
pose rider position 179:4.2,-12,1.3 190:4.38,-12,1.26 201:4.57,-12,1.05 211:4.73,-12,0.72 216:4.82,-12,0.5 225:4.97,-12,0.87
pose rider position 236:5.15,-12,1.17 240:5.22,-12,1.23
pose mover:0 offset 0:0,0,0 240:4,0,0
pose mover:1 offset 0:0,0,0 240:0,0,2
check all 0 !AYEfx/+QHEBJIqLLS-jk-fdHMefD*.M-$YiQavArHHNVPVnLTtZD&DuRlbvGdq-nGSYmKVGtEmHW&@+syn@DdcYOjgo@%DfIixNCAbKuPprWu*%j??g/;Om
check all 40 Hq/DNPGebt/v-QRNvQV.A+O@%DLSagxu$gTAqAnuzptf-NKsAtflQgmM$&TJAnx.!yrhFkBOPht*Eg$JfR-&UtLusATdHm/v$kTydM%IE!ZwsomRyqOwt$LT
check all 80 MkMXH/jJDYTj;klk&LCZLoDSdxaXVZinLD-nUW$bvXtp;GVk$%I.rw-pE$ddjkD/s&/.K@qe+oIgz/AE?NYn+@Br.LVWdAgbhuFHwK&Sef;t-WNB%fvkKpit
check all 120 i+hwMcO.FYU*y@LeVVqftUI;lm?UPP.+nmASrBZiMK$QyxPRoUDq&eWwKwXsgsN$rXuIuvuXtnPxoKt.bD!QFtlcKB%%FgdHYBzMNY?ayCjQ+GoB!qi?G/h!
check all 160 sEEsmausQmWsyVf-*tsR*qVwvxfhvFCRAYPEMPm*X?IctGlfOIL%SG%&dtPJtByciPGVbITa+ZDDh$Ru@*X@mj%q+Na@P%MbR&B.Cy*EUVojeYpveydRa&%C
check all 200 cHzPuvOx?&ykVUwNicy*/yWwxXUSfcnVN%.mpL?V.%mqp.IZ?R/TErfGLp@@sgCC-pZatAYBLJOTs*nFJRKnHQk$sz-hhI%.qQRjGAbw*Hf+FJ%Gm-mBRSFH
check all 240 !@G
check input 0 q
check rider 0 m1JKhShmXMlxJOdXBVdCmaevVy%vM/Yg*kixACiG%-NdtNpxrFhUp%PKesmtFT;bo&L-RvrdckrLcBVTy;aZ-jlYbTV*WtPuysMvM+sX!+JarNXZCkO?X/Nn
check rider 120 YNG%!hOQk$qE$!&?vYUhypIiFBVc&OB.YnVKjcRu&iw@pIj+;VRyBjnYHhz+cBxP&Xkm/QJZkOpJRr&u.;D1O;-1V.!sIP%nE@PJZDh*Dr;YRfHo/a$ML$m*
check rider 240 .
check timing 0 b11ZkX%&YRVSbx@m55UidtEdBxH/Tqj55OdWh%ymPe*NbZ55.b?nx;JLe+Gl+
check grabber 0 A
check race 0 C
check mover:0 0 FK
check mover:1 0 FK238G
end d1d331b519b939aa
