pogo-replay 2
recording rules=2 ticks=240 finish=0 carrots=0 facing=0
identity name=yard map=78090539e649def1 tuning=ac8ec022cf2013c9 inputs=c106e4ec73a6ff6b ode=bb85c73917633a6b
rules 2
# Facing +Y, the stick pushed right leads along +X, at bounce_speed, over a seam that is not felt.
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

240 move=1,0 yaw=90
expect player.vx == 5 +- 0.001
expect player.y == 0 +- 0.001
expect player.x == 10 +- 0.1
expect player.highest == 0.8 +- 0.005
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 240 mover_arrived mover:1
pose rider position 0:0,0,0 1:0,0,0 10:0.38,0,0.37 21:0.83,0,0.67 32:1.29,0,0.8 43:1.75,0,0.76 54:2.21,0,0.55 64:2.63,0,0.22
pose rider position 69:2.83,0,0 78:3.21,0,0.37 89:3.67,0,0.67 100:4.13,0,0.8 111:4.58,0,0.76 122:5.04,0,0.55 132:5.46,0,0.22
pose rider position 137:5.67,0,0 146:6.04,0,0.37 157:6.5,0,0.67 168:6.96,0,0.8 179:7.42,0,0.76 190:7.88,0,0.55 200:8.29,0,0.22
pose rider position 205:8.5,0,0 214:8.88,0,0.37 225:9.33,0,0.67 236:9.79,0,0.8 240:9.96,0,0.8
pose mover:0 offset 0:0,0,0 240:4,0,0
pose mover:1 offset 0:0,0,0 240:0,0,2
check all 0 !AYm@TeB!oZ;;!gToNSUtQKACt*DribBP@Lcu+GsD!Tg+QxWPfACzpzkPFrv/CS$tC/SjqpssLfjOF&g/uFAHya$N!HpC*L?IieSTWV?MlJxEQz-qsqcOY;;
check all 40 tYI.!@*Darh/UMSaZlQKMMXtFYDTVq%EvQieILbOUJsvigoa%JfQ&dnh+Yqu&Zo.zL?fskhgcIfsiuwCpizSszNQi/KoUJmCLx/!Ep@GVYyP@EHbkI*Sxead
check all 80 E!n/GGRtchVNRZg+tf+uEcFfVDxxvJk?bEhvLQJrTSy*Yl-ezozgVkK$L/@eDTO%r%sEoyWGaV%IOfMhcXXUiX?QjuEJdWSm-YJjcK+fSk?y$.KQXgX$rarR
check all 120 ?rKY&qpQK$PnF%UXm*mHngvsiz;!GGJLEtBi.fMpCfvhkcrPC.yQ&&xVUDp/JtBaDCbzVMrXFHQeI**f@zFqN.vJ+YQ!/UVPhC@@Z*&JW/!%egATSIZFp+OQ
check all 160 EijSYdA?KTsSuQE-FJB%otdS?UIqxRSsGecMOsxzv-Rbf?M.bvqXuBkvU.BGltB/KpB@cILXMceKqJw!ABBKZVhb;ia?!ZWL?%EvSyvsBmw.bo$%WeTdHnHt
check all 200 v!X$v%qWinQ&pJonO-ZF?p!ycEeH!tsfNtOvgIlzoMcNTgGd?kZE-J&aEgenvyc?jVa!/qxffMrMVmLWgNmd@XWBM+qOmLW-VKHSSFTkcFZF*blgi-pHEJYb
check all 240 eSF
check input 0 q?
check rider 0 mctTprAz+e.QAt%gLrY@1LUSTGS1&tH1.vF-vgDHek$yEYzRCP-Q.+jzyeoUoGtH?k+OBhPLdgdkS-cSyTST+h-awOfzgZoLuOv*uC/p$rw-M+;PFHfxdAg*
check rider 120 jBDNd&ldBLmDVhkFBTGL!Dztw;!tQWkp.VKRPQFhisUx$a;jyK@bt@S&SzB*zC@AKiZtqAFw@P-j!m.GqhR?KO-CFHA.?&Qy%u%n$JKgaTAnjGm&I;PkeGi*
check rider 240 q
check timing 0 b*bKn1e/WCOwgy55-VwocCoKknLoZ55iEhZsX@OSrIW;55NUvGh;aiwb/Dq
check grabber 0 A
check race 0 CQ67z67K67N
check mover:0 0 FK
check mover:1 0 FK238G
end de25b34fb826694c
