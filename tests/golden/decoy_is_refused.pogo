pogo-replay 2
recording rules=2 ticks=252 finish=0 carrots=0 facing=0
identity name=vault map=679d78c18dc3ccbc tuning=1207ba13c0aafdb4 inputs=d54ec403474506c3 ode=bb85c73917633a6b
rules 2
# A prop with another tag rests on the pedestal and opens nothing.
level maps/vault.map
mode custom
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

10 plant yaw=270 pitch=-30
1 grab plant
30 plant
30 plant yaw=180
60 plant yaw=90
1 grab plant
120 plant
expect decoy.y == 1.3 +- 0.1
expect decoy.pinned == false
expect door.offset.z == 0
expect always_true

entity mover:0 door
entity mover:1 gate
entity mover:2 hatch
entity mover:3 shutter
entity mover:4 lift
entity trigger:0 pedestal
entity trigger:1 heavy_plate
entity trigger:2 light_plate
entity trigger:3 riding_pedestal
entity prop:0 key
entity prop:1 decoy
entity prop:2 hidden
entity prop:3 weight
entity prop:4 idol
event 1 plant
event 11 grab prop:1
event 132 release prop:1
pose rider position 0:0,0,0
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:2,0,0.25
pose prop:1 position 0:0,-2,0.25 11:0,-1.99,0.26 14:0,-1.9,0.34 21:0,-1.5,0.55 27:0,-1.37,0.62 39:0,-1.31,0.65 43:-0.03,-1.27,0.65
pose prop:1 position 46:-0.16,-1.14,0.65 50:-0.46,-0.84,0.65 56:-0.87,-0.42,0.65 61:-1.11,-0.19,0.65 67:-1.24,-0.06,0.65
pose prop:1 position 72:-1.26,-0.01,0.65 75:-1.19,0.1,0.65 78:-1.02,0.3,0.65 84:-0.56,0.76,0.65 90:-0.23,1.08,0.65 95:-0.09,1.21,0.65
pose prop:1 position 107:-0.01,1.29,0.65 136:0,1.3,0.63 146:0,1.3,0.49 155:0,1.3,0.24 252:0,1.3,0.25
pose prop:2 position 0:-3.25,0,0.25
pose prop:3 position 0:12,0,0.25
pose prop:4 position 0:20,0,0.25
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0 41:1,0,0,0 43:0.997,0,0,-0.081 48:0.937,0,0,-0.348 55:0.838,0,0,-0.546 67:0.748,0,0,-0.664
pose prop:1 turn 72:0.712,0,0,-0.702 77:0.477,0,0,-0.879 84:0.24,0,0,-0.971 94:0.085,0,0,-0.996 115:0.009,0,0,-1 252:-0.003,0,0,-1
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:1 held 0:0 10:0 11:1 131:1 132:0
check all 0 LKjT-ZGIB/gnnTntXNMdWA;+MBdhgaERaIgnuOudhaRgYfv;gtSXkymh?oNxcnGJBPxjzVOh@llaWZKCrUVc/xaIYqZru?hXROGpCAQ-$WPk-Ls+;xuHzwed
check all 40 sWlqTGb?nhxDkwDHC%EW;.vBqb?d!CMdXyb/EsorgoMKcKrBZZhLnNps&OjCeZlQV.m%eAPtSGEFz&HWMKy*lq.Gp&qS/WpZ%TP-BHJEQFmUZKfjvtFFk*W!
check all 80 qoWTkGGjrqzKqgiHmhCMKdxQMCaqZxXlD&DD.IxrjegHwavavPk!z;OqvAxrv!UGig*EZ*sGXuZuUU&molXwrWFMLg&rvyL;-z.eyFg.nMkPqxMX+ocYF-ue
check all 120 mT&CrpIAJVjnw*ijOSL$dlaM$iOfJz!bxaSBlGHYbkIDa/UfflhX-.YyjH.ekTO@yXOQgF.S$$fq$fJxcYdsItH@%HY?GFa-vx/hjOb$GXTsZcfeNMzgP?SS
check all 160 fksxzxuy-%+H$*RLsc-CIa;RDrzuW.uBHA/&Y$$@SL*hJDsxK$rx*LoeAX-liJAOdtBexUA.k%wJ%lRj$-MR;.J.JJ;mKV+oQJW/QSHypFo+ZGOt*CTQCya/
check all 200 !Vyzcl*nHYo;DasBZZgEjUuly?Ia;x$WhYI&YvIkobYZsKE%iOPZvlNQAP-BM$-Vh-qXPCggU@MjKWeJg$-;SGwuiN&Kv$c./Q+yoO..PkQcbQSWXMMjlxHh
check all 240 hvFwvkgOjkHhuEcYDCNsQy?B-I@.YJkuePFAm;H
check input 0 qvW8sW29b29X59+X
check rider 0 mn
check timing 0 bE
check grabber 0 A10J30g29S59A
check race 0 Cx
check mover:0 0 F
check mover:1 0 F
check mover:2 0 F
check mover:3 0 F
check mover:4 0 F
check trigger:0 0 u
check trigger:1 0 f
check trigger:2 0 k
check trigger:3 0 w
check prop:0 0 .eAsKVvZpJiNzB*
check prop:1 0 KXJULQMopNqyfKB*I.U/idUiyw;GNEv-;MCiMkMbfOInrcRv1fkIFr&sqyNS.t-hBLgLg;?Ltk!FA*LOkrI?cgqC&nqSFgkf-Zs!SeIuTg1L&XrnbqXEHmO&
check prop:1 120 NUJf+jixXNYDZPE.g%EZO%aTX@RVOtj%$@AMb&IZlFXfD&tBNYSFx/Is
check prop:2 0 nBuGYIDASJq1EI?+
check prop:3 0 OEB/!&Zu$xR
check prop:4 0 +CbZhZVK$Kn
end 1042716b6be9519e
