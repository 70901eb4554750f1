pogo-replay 2
recording rules=2 ticks=322 finish=0 carrots=0 facing=0
identity name=vault map=679d78c18dc3ccbc tuning=0d8001dcf99e0685 inputs=1f7f6f8593eb8ad9 ode=bb85c73917633a6b
rules 2
# The puzzle parts work the same in solver mode.
level maps/vault.map
mode solver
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

40 plant
10 plant pitch=-30
1 grab plant
30 plant
60 plant yaw=90
1 grab plant
180 plant
expect key.pinned
expect door.offset.z == 3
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
event 51 grab prop:0
event 142 release prop:0
event 181 trigger_on trigger:0
event 182 mover_started mover:0
event 301 mover_arrived mover:0
pose rider position 0:0,0,0
pose rider spring 0:0 322:0.03
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0 181:0,0,0 301:0,0,3
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose trigger:0 on 0:0 180:0 181:1
pose prop:0 position 0:2,0,0.25 50:2,0,0.25 54:1.9,0,0.34 61:1.5,0,0.55 67:1.37,0,0.62 79:1.31,0,0.65 83:1.27,0.03,0.65 86:1.14,0.16,0.65
pose prop:0 position 90:0.84,0.46,0.65 96:0.42,0.87,0.65 101:0.19,1.11,0.65 107:0.06,1.24,0.65 125:0,1.3,0.65 143:0,1.3,0.65
pose prop:0 position 153:0,1.3,0.54 163:0,1.3,0.3 166:0,1.3,0.24 322:0,1.3,0.25
pose prop:1 position 0:0,-2,0.25
pose prop:2 position 0:-3.25,0,0.25
pose prop:3 position 0:12,0,0.25
pose prop:4 position 0:20,0,0.25
pose prop:0 turn 0:1,0,0,0 81:1,0,0,0 83:0.997,0,0,0.081 88:0.937,0,0,0.348 95:0.838,0,0,0.546 107:0.748,0,0,0.664 151:0.707,0,0,0.707
pose prop:0 turn 322:0.705,0,0,0.709
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:0 held 0:0 50:0 51:1 141:1 142:0
pose prop:0 pinned 0:0 180:0 181:1
check all 0 -ixIgq+CIzGFnIJbz+-@j.fEG;qPCg+%vR;!/p$E?F!xEf%HP%qIfiw*UO/L?AGEt/s&ZDSlAqL+QHztOYb+jfcfyYVdx$MaZy.qoahe+AG@+XOwfj@fk?xW
check all 40 DHSJwdQ!YgJVMXq*&+M&@sMJVqz&jmGPZ&qMj.V+/AJXD;vuw+mVZUxpLvCpEmB@tiD@hOFZoQz/R.jZ+I@gr&RRGRNOm+uitnrdgI*KREDJu+yYb?hVLDQH
check all 80 E%*eXXZPTxuCXU$WfTBNwvWWRDEsmVPMwl%LGm*/BDV;T*$Msfe.ns?SD;nBdyrv&FLP!JPSJLbKqzDbLT;F?iWKPCNxR.HGA+GOh$nNq;i@DFgUxY+h-bQ*
check all 120 GzRIlmqPLSEx!oZEUyeUEuUpsU+hbO+doTpIf!oSfxXT-uMqjO%SKeVnB+SntjyEbNg.s;gdtjKJMzALetGkUYsRS*GxtSnvAA&HfrSSx-Jt&cXER!h%+L?u
check all 160 pYeBf%vsIZpru?SG!Ii-*o!AC.Ton?OAcwh&Y+afnt@lF.kaDZRyoOSEbx?I*v@rOohKqhoG$dZZtVFe&lQWGmfP&eyOvB@kNt-pdM!jxuKba@jSFPiRnWsd
check all 200 JTbiioI+uvkD--ttoQ;.c*-rLgAMx$xXPNzSq?OLHDxr;dBEYIwpgKSLu*$TPkdpyw$VljPOvNmGQ/PssLinBsS-I!vZ&kbUXwivA%Rvnl;ENLsIhLJ%Z-LO
check all 240 bnFgkfBXrHdzH%nv@dNXoCiGhASBi&E*?LYw.k@nQeZawWCxSnHnlItjzmoMnlB-A;oHvgsdzjNSu;tdDJIhv+diqybTMj?RVvwWauiP&&WtDxyRGWqTd/CD
check all 280 wVlDrqt.@VYrhs@QTqpqgWo!Ouas?opcbj.Vx+yd!MxtGUujPNsudS&xuRgcFDjyT-$&i;eSf;AcBqBFscTRrsd+sVRQT!kRwKcfwfap&fHOylJY$QjpNhvp
check all 320 xL$q!crlG
check input 0 qbM38*9;*29X59+X
check rider 0 dxOF*jdhuLofw1Mp%$RkwXiWdxNLa.YMb$soZ$1xaVpipdYIDeIQvA@wZNWkuvp/O*vK%JXaDuT;zO*ySl$zB@Ib;rqfdfC-%AD!&LqVeSAvAZ*YktLk%F!o
check rider 120 %FXGH!bXOS*a!;*PKzBRChc+KSHrCI/wBwfao.bcYfkU&U-?TYuG/YHVvFouc+*.q1goctBsx%roYo;M%AfGpK!aeOtL&V$ewi+&HG@u./ITCdGCJi?f%?wR
check rider 240 TFfWRto+hYEwQCM?OH+JFG@Cr-Gs.wqIns;HKmgT!uZVI.AbBUXUcrpNKeqkNSJuzJT.Oiw&GeZ*zg;FDxS
check timing 0 bK.YwLefwc?YHihA%!c.BiKya;XzX?V?EvAckU;embK1OpeExZQbdFD*OnUJ*WOWxAWfPrLm?F@Fip*!HJ*AsoP?BpoYNSo&PYjbGAOx1l;SuEnsxj*kswdq
check timing 120 izrGS;BHCLNy%ZeykS!FkpA+rnM1TD@gtW+H&tGnW@nNoEHzVO*O%yL$-gSfzG;RI1;VKHIRDWufMi%+vPvEhM*smitEJB.KHKD-vQ1jFWQJ&+hz.RrC1sqp
check timing 240 &IQvby;LYZUkIfz?EKYhDvjtOGRq?afOa&v.OJyf&LfDukSkaUx%M@w+/%J?SGb-zJu@YoOVecv+iP1!*zg
check grabber 0 A50RlUN+D%-*RpNE*/fsDjrQ.syxUD;ce?hcMQXOs+l-wyqsIfAxFH*&x;xIoNIzNwEkmSyoXKbtTKhOnpMxmBqHhOH$?IA
check race 0 CF
check mover:0 0 F181K118GH
check mover:1 0 F
check mover:2 0 F
check mover:3 0 F
check mover:4 0 F
check trigger:0 0 u164vu3v+iY+D!BnTKH
check trigger:1 0 f
check trigger:2 0 k
check trigger:3 0 w
check prop:0 0 .es!VdKn*DO40Ho/DsZbaPt.%SMsCF/FHQ&$WjDOrg&pUdsAuNsC!Wr1RtXflWAwnrLve$npO*vavWjdR-ufv$WCl;RsI@YQ%H-@l&vzy./NYRJTE@mA-!wh
check prop:0 158 ;dlzRQUNlVP*jFqswSTF.c$D
check prop:1 0 KTqvKUPXJ1X
check prop:2 0 n.dPJ1wGdXZ
check prop:3 0 OWk@J;m.hH;
check prop:4 0 +*.!tCYdb$F
end 000cdbedaa895a0e
